<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
        <translation>Möller–Trumbore：射線與三角形求交</translation>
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
        <translation>拖曳 D 的箭頭，或 (u, v) 平面中的點。哪項測試最先失敗？</translation>
    </message>
    <message>
        <source>Exit: parallel</source>
        <translation>退出：平行</translation>
    </message>
    <message>
        <source>Tilt D a little. What happens to the box whose volume is det?</source>
        <translation>讓 D 稍稍傾斜。體積為 det 的那個盒子會怎樣？</translation>
    </message>
    <message>
        <source>Exit: a back face</source>
        <translation>退出：背面</translation>
    </message>
    <message>
        <source>Switch culling off. Do u, v and t mind that det is negative?</source>
        <translation>關閉剔除。det 為負會影響 u、v 和 t 嗎？</translation>
    </message>
    <message>
        <source>Exit: u out of range</source>
        <translation>退出：u 越界</translation>
    </message>
    <message>
        <source>Which steps did this early exit save?</source>
        <translation>這次提前退出省掉了哪些步驟？</translation>
    </message>
    <message>
        <source>Exit: v out of range</source>
        <translation>退出：v 越界</translation>
    </message>
    <message>
        <source>u passed its test. Which edge is the point beyond?</source>
        <translation>u 通過了測試。該點越過了哪條邊？</translation>
    </message>
    <message>
        <source>Exit: u + v over 1</source>
        <translation>退出：u + v 大於 1</translation>
    </message>
    <message>
        <source>u and v are both between 0 and 1. Switch on “No u + v test”.</source>
        <translation>u 和 v 都在 0 到 1 之間。請開啟「不測試 u + v」。</translation>
    </message>
    <message>
        <source>Exit: behind the origin</source>
        <translation>退出：在起點後方</translation>
    </message>
    <message>
        <source>The line hits, but the ray does not. Switch on “No t ≥ 0 test”.</source>
        <translation>直線命中了，射線卻沒有。請開啟「不測試 t ≥ 0」。</translation>
    </message>
    <message>
        <source>A tiny triangle</source>
        <translation>極小的三角形</translation>
    </message>
    <message>
        <source>Switch on “Absolute epsilon”, then slide ε until the hit comes back.</source>
        <translation>開啟「絕對閾值 ε」，再滑動 ε，直到重新命中。</translation>
    </message>
    <message>
        <source>A ray at a shared edge</source>
        <translation>射向公共邊的射線</translation>
    </message>
    <message>
        <source>Switch on “Strict comparisons”. Which triangle does the ray hit now?</source>
        <translation>開啟「嚴格比較」。射線現在命中哪個三角形？</translation>
    </message>
    <message>
        <source>Absolute epsilon</source>
        <translation>絕對閾值 ε</translation>
    </message>
    <message>
        <source>Comparing det with a fixed number makes small triangles vanish.</source>
        <translation>把 det 與固定的數比較，小三角形就會消失。</translation>
    </message>
    <message>
        <source>Strict comparisons</source>
        <translation>嚴格比較</translation>
    </message>
    <message>
        <source>With no allowance for rounding, a ray at a shared edge can miss both triangles.</source>
        <translation>不給舍入留餘量，射向公共邊的射線可能兩個三角形都不命中。</translation>
    </message>
    <message>
        <source>No u + v test</source>
        <translation>不測試 u + v</translation>
    </message>
    <message>
        <source>Holding u and v to 0…1 one at a time accepts a parallelogram.</source>
        <translation>只分別要求 u 和 v 在 0…1 內，接受的是一個平行四邊形。</translation>
    </message>
    <message>
        <source>No t ≥ 0 test</source>
        <translation>不測試 t ≥ 0</translation>
    </message>
    <message>
        <source>Triangles behind the origin are reported as hits.</source>
        <translation>起點後方的三角形也被當作命中。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>頂點 %1</translation>
    </message>
    <message>
        <source>A neighbour across V₁V₂</source>
        <translation>V₁V₂ 另一側的相鄰三角形</translation>
    </message>
    <message>
        <source>The third vertex of a second triangle; null for none.</source>
        <translation>第二個三角形的第三個頂點；為 null 時不顯示。</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>Cull back faces</source>
        <translation>剔除背面</translation>
    </message>
    <message>
        <source>Used only while the mistake of that name is on.</source>
        <translation>僅在同名錯誤開啟時使用。</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>記號</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>The (u, v) plane</source>
        <translation>(u, v) 平面</translation>
    </message>
    <message>
        <source>det as a volume</source>
        <translation>把 det 畫成體積</translation>
    </message>
    <message>
        <source>At every step, not only at the determinant&apos;s.</source>
        <translation>每一步都顯示，而不只是在求行列式時。</translation>
    </message>
    <message>
        <source>On the shared edge 1 − u − v is zero for both triangles. At least one of them must report the hit.</source>
        <translation>在公共邊上，兩個三角形的 1 − u − v 都是零。至少要有一個報告命中。</translation>
    </message>
    <message>
        <source>Rounding has put the ray just outside both triangles, so it leaks through the surface.</source>
        <translation>舍入使射線落在兩個三角形之外，於是它從表面漏了過去。</translation>
    </message>
    <message>
        <source>Both sides of the shared edge</source>
        <translation>公共邊的兩側</translation>
    </message>
    <message>
        <source>The ray&apos;s height over the plane, against t</source>
        <translation>射線距平面的高度隨 t 的變化</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>no triangle</source>
        <translation>不構成三角形</translation>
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
        <translation>在後方：未命中</translation>
    </message>
    <message>
        <source>outside: a miss</source>
        <translation>在外部：未命中</translation>
    </message>
    <message>
        <source>Rounding has put it just past the limit, so the limit is widened by that error and no ray slips through an edge.</source>
        <translation>舍入使它略微越界，所以界限按這一誤差放寬，射線就不會從邊上漏過。</translation>
    </message>
    <message>
        <source>A ray is the points O + tD with t ≥ 0; do not normalise D. With e₁ = V₁ − V₀ and e₂ = V₂ − V₀, solve O + tD = V₀ + ue₁ + ve₂ by Möller and Trumbore&apos;s method. Both sides of the triangle can be hit.</source>
        <translation>射線是 t ≥ 0 時的點 O + tD；不要把 D 正規化。令 e₁ = V₁ − V₀，e₂ = V₂ − V₀，用 Möller–Trumbore 方法求解 O + tD = V₀ + ue₁ + ve₂。三角形的兩面都可以被擊中。</translation>
    </message>
    <message>
        <source>The determinant e₁ · (D × e₂)</source>
        <translation>行列式 e₁ · (D × e₂)</translation>
    </message>
    <message>
        <source>(u, v) where the ray&apos;s line meets the triangle&apos;s plane</source>
        <translation>射線所在直線與三角形所在平面的交點的 (u, v)</translation>
    </message>
    <message>
        <source>Ray and triangle</source>
        <translation>射線與三角形</translation>
    </message>
    <message>
        <source>Small triangles vanish</source>
        <translation>小三角形消失了</translation>
    </message>
    <message>
        <source>Scale the threshold by the lengths of the edges and the direction.</source>
        <translation>按兩條邊和方向的長度縮放閾值。</translation>
    </message>
    <message>
        <source>Rays leak through the edges of my mesh</source>
        <translation>射線從網格的邊上漏過去</translation>
    </message>
    <message>
        <source>Let u, v and u + v pass their bounds by a small tolerance.</source>
        <translation>允許 u、v 和 u + v 超出界限一個很小的容差。</translation>
    </message>
    <message>
        <source>My triangles come out as parallelograms</source>
        <translation>三角形變成了平行四邊形</translation>
    </message>
    <message>
        <source>Reject the hit when u + v &gt; 1 as well.</source>
        <translation>u + v &gt; 1 時也要判為未命中。</translation>
    </message>
    <message>
        <source>I hit things behind the camera</source>
        <translation>命中了相機背後的物體</translation>
    </message>
    <message>
        <source>Reject the hit when t is negative.</source>
        <translation>t 為負時判為未命中。</translation>
    </message>
</context>
</TS>
