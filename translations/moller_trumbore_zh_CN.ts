<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>barylab::Text</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>The same triangle in (u, v)</source>
        <translation>(u, v) 平面中的同一三角形</translation>
    </message>
    <message>
        <source>Möller–Trumbore: ray and triangle</source>
        <translation>Möller–Trumbore：射线与三角形求交</translation>
    </message>
    <message>
        <source>Möller–Trumbore</source>
        <translation>Möller–Trumbore</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Drag the tip of D, or the point in the (u, v) plane. Which test fails first?</source>
        <translation>拖动 D 的箭头，或 (u, v) 平面中的点。哪项测试最先失败？</translation>
    </message>
    <message>
        <source>Exit: parallel</source>
        <translation>退出：平行</translation>
    </message>
    <message>
        <source>Tilt D a little. What happens to the box whose volume is det?</source>
        <translation>让 D 稍稍倾斜。体积为 det 的那个盒子会怎样？</translation>
    </message>
    <message>
        <source>Exit: a back face</source>
        <translation>退出：背面</translation>
    </message>
    <message>
        <source>Switch culling off. Do u, v and t mind that det is negative?</source>
        <translation>关闭剔除。det 为负会影响 u、v 和 t 吗？</translation>
    </message>
    <message>
        <source>Exit: u out of range</source>
        <translation>退出：u 越界</translation>
    </message>
    <message>
        <source>Which steps did this early exit save?</source>
        <translation>这次提前退出省掉了哪些步骤？</translation>
    </message>
    <message>
        <source>Exit: v out of range</source>
        <translation>退出：v 越界</translation>
    </message>
    <message>
        <source>u passed its test. Which edge is the point beyond?</source>
        <translation>u 通过了测试。该点越过了哪条边？</translation>
    </message>
    <message>
        <source>Exit: u + v over 1</source>
        <translation>退出：u + v 大于 1</translation>
    </message>
    <message>
        <source>u and v are both between 0 and 1. Switch on “No u + v test”.</source>
        <translation>u 和 v 都在 0 到 1 之间。请开启“不测试 u + v”。</translation>
    </message>
    <message>
        <source>Exit: behind the origin</source>
        <translation>退出：在起点后方</translation>
    </message>
    <message>
        <source>The line hits, but the ray does not. Switch on “No t ≥ 0 test”.</source>
        <translation>直线命中了，射线却没有。请开启“不测试 t ≥ 0”。</translation>
    </message>
    <message>
        <source>A tiny triangle</source>
        <translation>极小的三角形</translation>
    </message>
    <message>
        <source>Switch on “Absolute epsilon”, then slide ε until the hit comes back.</source>
        <translation>开启“绝对阈值 ε”，再滑动 ε，直到重新命中。</translation>
    </message>
    <message>
        <source>A ray at a shared edge</source>
        <translation>射向公共边的射线</translation>
    </message>
    <message>
        <source>Switch on “Strict comparisons”. Which triangle does the ray hit now?</source>
        <translation>开启“严格比较”。射线现在命中哪个三角形？</translation>
    </message>
    <message>
        <source>Absolute epsilon</source>
        <translation>绝对阈值 ε</translation>
    </message>
    <message>
        <source>Comparing det with a fixed number makes small triangles vanish.</source>
        <translation>把 det 与固定的数比较，小三角形就会消失。</translation>
    </message>
    <message>
        <source>Strict comparisons</source>
        <translation>严格比较</translation>
    </message>
    <message>
        <source>With no allowance for rounding, a ray at a shared edge can miss both triangles.</source>
        <translation>不给舍入留余量，射向公共边的射线可能两个三角形都不命中。</translation>
    </message>
    <message>
        <source>No u + v test</source>
        <translation>不测试 u + v</translation>
    </message>
    <message>
        <source>Holding u and v to 0…1 one at a time accepts a parallelogram.</source>
        <translation>只分别要求 u 和 v 在 0…1 内，接受的是一个平行四边形。</translation>
    </message>
    <message>
        <source>No t ≥ 0 test</source>
        <translation>不测试 t ≥ 0</translation>
    </message>
    <message>
        <source>Triangles behind the origin are reported as hits.</source>
        <translation>起点后方的三角形也被当作命中。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>A neighbour across V₁V₂</source>
        <translation>V₁V₂ 另一侧的相邻三角形</translation>
    </message>
    <message>
        <source>The third vertex of a second triangle; null for none.</source>
        <translation>第二个三角形的第三个顶点；为 null 时不显示。</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Cull back faces</source>
        <translation>剔除背面</translation>
    </message>
    <message>
        <source>Used only while the mistake of that name is on.</source>
        <translation>仅在同名错误开启时使用。</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The (u, v) plane</source>
        <translation>(u, v) 平面</translation>
    </message>
    <message>
        <source>det as a volume</source>
        <translation>把 det 画成体积</translation>
    </message>
    <message>
        <source>At every step, not only at the determinant&apos;s.</source>
        <translation>每一步都显示，而不只是在求行列式时。</translation>
    </message>
    <message>
        <source>On the shared edge 1 − u − v is zero for both triangles. At least one of them must report the hit.</source>
        <translation>在公共边上，两个三角形的 1 − u − v 都是零。至少要有一个报告命中。</translation>
    </message>
    <message>
        <source>Rounding has put the ray just outside both triangles, so it leaks through the surface.</source>
        <translation>舍入使射线落在两个三角形之外，于是它从表面漏了过去。</translation>
    </message>
    <message>
        <source>Both sides of the shared edge</source>
        <translation>公共边的两侧</translation>
    </message>
    <message>
        <source>The ray&apos;s height over the plane, against t</source>
        <translation>射线距平面的高度随 t 的变化</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>no triangle</source>
        <translation>不构成三角形</translation>
    </message>
    <message>
        <source>parallel: a miss</source>
        <translation>平行：未命中</translation>
    </message>
    <message>
        <source>back: culled</source>
        <translation>背面：已剔除</translation>
    </message>
    <message>
        <source>behind: a miss</source>
        <translation>在后方：未命中</translation>
    </message>
    <message>
        <source>outside: a miss</source>
        <translation>在外部：未命中</translation>
    </message>
    <message>
        <source>Rounding has put it just past the limit, so the limit is widened by that error and no ray slips through an edge.</source>
        <translation>舍入使它略微越界，所以界限按这一误差放宽，射线就不会从边上漏过。</translation>
    </message>
    <message>
        <source>A ray is the points O + tD with t ≥ 0; do not normalise D. With e₁ = V₁ − V₀ and e₂ = V₂ − V₀, solve O + tD = V₀ + ue₁ + ve₂ by Möller and Trumbore&apos;s method. Both sides of the triangle can be hit.</source>
        <translation>射线是 t ≥ 0 时的点 O + tD；不要把 D 归一化。令 e₁ = V₁ − V₀，e₂ = V₂ − V₀，用 Möller–Trumbore 方法求解 O + tD = V₀ + ue₁ + ve₂。三角形的两面都可以被击中。</translation>
    </message>
    <message>
        <source>The determinant e₁ · (D × e₂)</source>
        <translation>行列式 e₁ · (D × e₂)</translation>
    </message>
    <message>
        <source>(u, v) where the ray&apos;s line meets the triangle&apos;s plane</source>
        <translation>射线所在直线与三角形所在平面的交点的 (u, v)</translation>
    </message>
    <message>
        <source>Ray and triangle</source>
        <translation>射线与三角形</translation>
    </message>
    <message>
        <source>Small triangles vanish</source>
        <translation>小三角形消失了</translation>
    </message>
    <message>
        <source>Scale the threshold by the lengths of the edges and the direction.</source>
        <translation>按两条边和方向的长度缩放阈值。</translation>
    </message>
    <message>
        <source>Rays leak through the edges of my mesh</source>
        <translation>射线从网格的边上漏过去</translation>
    </message>
    <message>
        <source>Let u, v and u + v pass their bounds by a small tolerance.</source>
        <translation>允许 u、v 和 u + v 超出界限一个很小的容差。</translation>
    </message>
    <message>
        <source>My triangles come out as parallelograms</source>
        <translation>三角形变成了平行四边形</translation>
    </message>
    <message>
        <source>Reject the hit when u + v &gt; 1 as well.</source>
        <translation>u + v &gt; 1 时也要判为未命中。</translation>
    </message>
    <message>
        <source>I hit things behind the camera</source>
        <translation>命中了相机背后的物体</translation>
    </message>
    <message>
        <source>Reject the hit when t is negative.</source>
        <translation>t 为负时判为未命中。</translation>
    </message>
</context>
</TS>
