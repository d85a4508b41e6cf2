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
        <source>Ray and sphere: a quadratic</source>
        <translation>射线与球：一元二次方程</translation>
    </message>
    <message>
        <source>Ray and sphere</source>
        <translation>射线与球</translation>
    </message>
    <message>
        <source>Two hits</source>
        <translation>两个交点</translation>
    </message>
    <message>
        <source>Drag H upwards in the section. What does the parabola do as the roots meet?</source>
        <translation>在截面图中向上拖动 H。两根靠拢时，抛物线怎样变化？</translation>
    </message>
    <message>
        <source>Both roots behind</source>
        <translation>两根都在后方</translation>
    </message>
    <message>
        <source>Δ is positive, yet the ray misses. Turn D round, and watch the roots.</source>
        <translation>Δ 为正，射线却未命中。把 D 掉转方向，观察两个根。</translation>
    </message>
    <message>
        <source>No root</source>
        <translation>没有实根</translation>
    </message>
    <message>
        <source>How large must r be for the parabola to reach zero?</source>
        <translation>r 要多大，抛物线才能碰到零？</translation>
    </message>
    <message>
        <source>A tangent</source>
        <translation>相切</translation>
    </message>
    <message>
        <source>Compare h with r. At what angle does the ray meet the normal?</source>
        <translation>比较 h 与 r。射线与法线成多大的角？</translation>
    </message>
    <message>
        <source>The origin inside</source>
        <translation>起点在内部</translation>
    </message>
    <message>
        <source>One root is behind and one in front. Switch on “Second root ignored”.</source>
        <translation>一个根在后方，一个在前方。试试打开“忽略第二个根”。</translation>
    </message>
    <message>
        <source>A small, far sphere</source>
        <translation>又小又远的球</translation>
    </message>
    <message>
        <source>This ray clearly misses. Switch on “Naive discriminant”, and go to step 4.</source>
        <translation>这条射线显然不会命中。打开“直接计算判别式”，再看第 4 步。</translation>
    </message>
    <message>
        <source>Second root ignored</source>
        <translation>忽略第二个根</translation>
    </message>
    <message>
        <source>Trying only the smaller root loses every ray that starts inside the sphere.</source>
        <translation>只检查较小的根，会漏掉所有从球内出发的射线。</translation>
    </message>
    <message>
        <source>Naive discriminant</source>
        <translation>直接计算判别式</translation>
    </message>
    <message>
        <source>b² − 4ac cancels for a small, far sphere, so rounding decides between hit and miss.</source>
        <translation>球又小又远时，b² − 4ac 相减抵消，是否命中就由舍入误差决定了。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The section and parabola</source>
        <translation>截面与抛物线</translation>
    </message>
    <message>
        <source>The section through the ray and C</source>
        <translation>过射线与 C 的截面</translation>
    </message>
    <message>
        <source>f(t) = at² + bt + c, against t</source>
        <translation>f(t) = at² + bt + c 随 t 的变化</translation>
    </message>
    <message>
        <source>Δ against the line&apos;s distance from C</source>
        <translation>Δ 随直线到 C 的距离的变化</translation>
    </message>
    <message>
        <source>A ray is the points O + tD with t ≥ 0; do not normalise D. Put it into the sphere&apos;s equation |P − C|² − r² = 0 to get at² + bt + c = 0, where a = D·D. The hit is the ray&apos;s first point on the sphere&apos;s surface.</source>
        <translation>射线是 t ≥ 0 时的点 O + tD；不要把 D 归一化。把它代入球面方程 |P − C|² − r² = 0，得到 at² + bt + c = 0，其中 a = D·D。交点是射线上第一个位于球面上的点。</translation>
    </message>
    <message>
        <source>The coefficients (a, b, c)</source>
        <translation>系数 (a, b, c)</translation>
    </message>
    <message>
        <source>The t of the hit</source>
        <translation>交点的 t</translation>
    </message>
    <message>
        <source>The point P that is hit</source>
        <translation>交点 P</translation>
    </message>
    <message>
        <source>The outward unit normal N at P</source>
        <translation>P 处朝外的单位法线 N</translation>
    </message>
    <message>
        <source>The discriminant b² − 4ac</source>
        <translation>判别式 b² − 4ac</translation>
    </message>
    <message>
        <source>A sphere vanishes when I am inside it</source>
        <translation>进到球里面，球就消失了</translation>
    </message>
    <message>
        <source>If the smaller root is behind the origin, try the larger one.</source>
        <translation>如果较小的根在起点后方，就再试较大的根。</translation>
    </message>
    <message>
        <source>Distant spheres are ragged or vanish</source>
        <translation>远处的球边缘破碎或消失</translation>
    </message>
    <message>
        <source>Find the discriminant from the ray&apos;s closest approach to the centre.</source>
        <translation>用射线到球心的最近距离来求判别式。</translation>
    </message>
</context>
</TS>
