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
        <source>Ray and sphere: a quadratic</source>
        <translation>射線與球：一元二次方程</translation>
    </message>
    <message>
        <source>Ray and sphere</source>
        <translation>射線與球</translation>
    </message>
    <message>
        <source>Two hits</source>
        <translation>兩個交點</translation>
    </message>
    <message>
        <source>Drag H upwards in the section. What does the parabola do as the roots meet?</source>
        <translation>在截面圖中向上拖曳 H。兩根靠攏時，拋物線怎樣變化？</translation>
    </message>
    <message>
        <source>Both roots behind</source>
        <translation>兩根都在後方</translation>
    </message>
    <message>
        <source>Δ is positive, yet the ray misses. Turn D round, and watch the roots.</source>
        <translation>Δ 為正，射線卻未命中。把 D 掉轉方向，觀察兩個根。</translation>
    </message>
    <message>
        <source>No root</source>
        <translation>沒有實根</translation>
    </message>
    <message>
        <source>How large must r be for the parabola to reach zero?</source>
        <translation>r 要多大，拋物線才能碰到零？</translation>
    </message>
    <message>
        <source>A tangent</source>
        <translation>相切</translation>
    </message>
    <message>
        <source>Compare h with r. At what angle does the ray meet the normal?</source>
        <translation>比較 h 與 r。射線與法線成多大的角？</translation>
    </message>
    <message>
        <source>The origin inside</source>
        <translation>起點在內部</translation>
    </message>
    <message>
        <source>One root is behind and one in front. Switch on “Second root ignored”.</source>
        <translation>一個根在後方，一個在前方。試試開啟「忽略第二個根」。</translation>
    </message>
    <message>
        <source>A small, far sphere</source>
        <translation>又小又遠的球</translation>
    </message>
    <message>
        <source>This ray clearly misses. Switch on “Naive discriminant”, and go to step 4.</source>
        <translation>這條射線顯然不會命中。開啟「直接計算判別式」，再看第 4 步。</translation>
    </message>
    <message>
        <source>Second root ignored</source>
        <translation>忽略第二個根</translation>
    </message>
    <message>
        <source>Trying only the smaller root loses every ray that starts inside the sphere.</source>
        <translation>只檢查較小的根，會漏掉所有從球內出發的射線。</translation>
    </message>
    <message>
        <source>Naive discriminant</source>
        <translation>直接計算判別式</translation>
    </message>
    <message>
        <source>b² − 4ac cancels for a small, far sphere, so rounding decides between hit and miss.</source>
        <translation>球又小又遠時，b² − 4ac 相減抵消，是否命中就由舍入誤差決定了。</translation>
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
        <translation>半徑</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>The section and parabola</source>
        <translation>截面與拋物線</translation>
    </message>
    <message>
        <source>The section through the ray and C</source>
        <translation>過射線與 C 的截面</translation>
    </message>
    <message>
        <source>f(t) = at² + bt + c, against t</source>
        <translation>f(t) = at² + bt + c 隨 t 的變化</translation>
    </message>
    <message>
        <source>Δ against the line&apos;s distance from C</source>
        <translation>Δ 隨直線到 C 的距離的變化</translation>
    </message>
    <message>
        <source>A ray is the points O + tD with t ≥ 0; do not normalise D. Put it into the sphere&apos;s equation |P − C|² − r² = 0 to get at² + bt + c = 0, where a = D·D. The hit is the ray&apos;s first point on the sphere&apos;s surface.</source>
        <translation>射線是 t ≥ 0 時的點 O + tD；不要把 D 正規化。把它代入球面方程式 |P − C|² − r² = 0，得到 at² + bt + c = 0，其中 a = D·D。交點是射線上第一個位於球面上的點。</translation>
    </message>
    <message>
        <source>The coefficients (a, b, c)</source>
        <translation>係數 (a, b, c)</translation>
    </message>
    <message>
        <source>The t of the hit</source>
        <translation>交點的 t</translation>
    </message>
    <message>
        <source>The point P that is hit</source>
        <translation>交點 P</translation>
    </message>
    <message>
        <source>The outward unit normal N at P</source>
        <translation>P 處朝外的單位法線 N</translation>
    </message>
    <message>
        <source>The discriminant b² − 4ac</source>
        <translation>判別式 b² − 4ac</translation>
    </message>
    <message>
        <source>A sphere vanishes when I am inside it</source>
        <translation>進到球裡面，球就消失了</translation>
    </message>
    <message>
        <source>If the smaller root is behind the origin, try the larger one.</source>
        <translation>如果較小的根在起點後方，就再試較大的根。</translation>
    </message>
    <message>
        <source>Distant spheres are ragged or vanish</source>
        <translation>遠處的球邊緣破碎或消失</translation>
    </message>
    <message>
        <source>Find the discriminant from the ray&apos;s closest approach to the centre.</source>
        <translation>用射線到球心的最近距離來求判別式。</translation>
    </message>
</context>
</TS>
