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
        <source>Perspective-correct</source>
        <translation>透視校正</translation>
    </message>
    <message>
        <source>Perspective-correct interpolation</source>
        <translation>透視校正內插</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>A chequered floor</source>
        <translation>棋盤格地板</translation>
    </message>
    <message>
        <source>Drag the quad&apos;s far end in the side view. When do the pictures agree?</source>
        <translation>在側視圖中拖曳四邊形的遠端。兩幅圖何時一致？</translation>
    </message>
    <message>
        <source>A wall, along a row</source>
        <translation>牆面：橫向掃描</translation>
    </message>
    <message>
        <source>Drag the pixel along its row. Where is the error largest?</source>
        <translation>左右拖曳像素。誤差在哪裡最大？</translation>
    </message>
    <message>
        <source>Numbers to work by hand</source>
        <translation>適合手算的數值</translation>
    </message>
    <message>
        <source>w runs from 2 to 4. How far across the screen is the quad&apos;s middle?</source>
        <translation>w 從 2 變到 4。四邊形的中點在螢幕上位於幾分之幾處？</translation>
    </message>
    <message>
        <source>Facing the eye</source>
        <translation>正對視點</translation>
    </message>
    <message>
        <source>Every w is the same, so it cancels. Now tilt the quad.</source>
        <translation>各處的 w 相同，正好約去。現在讓四邊形傾斜。</translation>
    </message>
    <message>
        <source>A row of equal depth</source>
        <translation>等深度的掃描線</translation>
    </message>
    <message>
        <source>w is constant along this row, so the correct line is straight. Why does the other bend?</source>
        <translation>w 沿這條掃描線不變，所以正確的圖線是直的。另一條為什麼會折？</translation>
    </message>
    <message>
        <source>A long road</source>
        <translation>一條長路</translation>
    </message>
    <message>
        <source>How few pixels does the far half of the road get?</source>
        <translation>遠處那一半路面只分到多少像素？</translation>
    </message>
    <message>
        <source>Smaller triangles</source>
        <translation>更小的三角形</translation>
    </message>
    <message>
        <source>Early consoles had no correction. How many pieces hide the error?</source>
        <translation>早期遊戲機不做透視校正。要分成多少塊才看不出誤差？</translation>
    </message>
    <message>
        <source>No correction</source>
        <translation>不做校正</translation>
    </message>
    <message>
        <source>Screen weights are used as they are, so the texture bends at the diagonal.</source>
        <translation>直接使用螢幕上的權重，紋理在對角線處彎折。</translation>
    </message>
    <message>
        <source>No division by 1/w</source>
        <translation>沒有除以 1/w</translation>
    </message>
    <message>
        <source>a/w is interpolated but never turned back into a, so the texture is stretched.</source>
        <translation>對 a/w 內插後沒有還原成 a，紋理被拉伸。</translation>
    </message>
    <message>
        <source>Interpolating w itself</source>
        <translation>直接對 w 內插</translation>
    </message>
    <message>
        <source>w is not linear on the screen, so the texture warps between the vertices.</source>
        <translation>w 在螢幕上不是線性的，紋理在頂點之間發生扭曲。</translation>
    </message>
    <message>
        <source>NDC z in place of w</source>
        <translation>用 NDC 的 z 代替 w</translation>
    </message>
    <message>
        <source>After the divide z is nearly 1 everywhere, so almost nothing is corrected.</source>
        <translation>透視除法之後 z 處處接近 1，幾乎起不到校正作用。</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>四邊形</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾角</translation>
    </message>
    <message>
        <source>In degrees; the top leans away.</source>
        <translation>單位為度；上端向遠處傾斜。</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>轉角</translation>
    </message>
    <message>
        <source>In degrees; the right side swings away.</source>
        <translation>單位為度；右側轉向遠處。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The w of its nearest corner.</source>
        <translation>最近一角的 w。</translation>
    </message>
    <message>
        <source>Pieces a side</source>
        <translation>每邊塊數</translation>
    </message>
    <message>
        <source>Each piece is two triangles.</source>
        <translation>每塊由兩個三角形組成。</translation>
    </message>
    <message>
        <source>The pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>x 與 y，從左上角的 0 數起。</translation>
    </message>
    <message>
        <source>Scanline</source>
        <translation>掃描線</translation>
    </message>
    <message>
        <source>The line that the side view and the plot follow.</source>
        <translation>側視圖和圖表所沿的那條線。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>橫向</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>縱向</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>The quad&apos;s size</source>
        <translation>四邊形的尺寸</translation>
    </message>
    <message>
        <source>Its width and length.</source>
        <translation>寬度和長度。</translation>
    </message>
    <message>
        <source>Chequers a side</source>
        <translation>每邊格數</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視場角</translation>
    </message>
    <message>
        <source>Vertical, in degrees.</source>
        <translation>垂直方向，單位為度。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>Its width and height, in pixels.</source>
        <translation>寬和高，以像素為單位。</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>Row %1, seen edge-on</source>
        <translation>掃描線 y = %1 的剖面</translation>
    </message>
    <message>
        <source>Column %1, from the side</source>
        <translation>掃描線 x = %1 的側視圖</translation>
    </message>
    <message>
        <source>Equal steps on the screen, and where they land.</source>
        <translation>螢幕上的等距點及其落點。</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>兩條直線</translation>
    </message>
    <message>
        <source>%1 along row %2</source>
        <translation>%1，沿 y = %2</translation>
    </message>
    <message>
        <source>%1 down column %2</source>
        <translation>%1，沿 x = %2</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation>錯誤的做法</translation>
    </message>
    <message>
        <source>Screen-linear</source>
        <translation>螢幕線性</translation>
    </message>
    <message>
        <source>Project vertex %1</source>
        <translation>投影頂點 %1</translation>
    </message>
    <message>
        <source>The projection leaves the distance in w. Dividing by it makes far things small, and is the one step that is not linear.</source>
        <translation>投影把距離留在 w 中。除以 w 使遠處的物體變小，這是唯一的非線性步驟。</translation>
    </message>
    <message>
        <source>Weights on the screen</source>
        <translation>螢幕上的權重</translation>
    </message>
    <message>
        <source>The edge functions at the pixel&apos;s centre measure areas of the flat picture, not of the surface.</source>
        <translation>像素中心處的邊函數度量的是平面圖像上的面積，而不是表面上的面積。</translation>
    </message>
    <message>
        <source>First try: interpolate on the screen</source>
        <translation>初次嘗試：在螢幕上內插</translation>
    </message>
    <message>
        <source>Blending the texture coordinates a with these weights gives every chequer the same size, near or far.</source>
        <translation>用這些權重混合紋理座標 a，格子無論遠近都一樣大。</translation>
    </message>
    <message>
        <source>Position was divided by w, so whatever else is divided by w is linear on the screen too, and so is 1/w.</source>
        <translation>位置已除以 w，所以其他量除以 w 後在螢幕上也是線性的，1/w 同樣如此。</translation>
    </message>
    <message>
        <source>Mistake: w is ignored, as if every vertex were at distance 1.</source>
        <translation>錯誤：忽略了 w，彷彿每個頂點的距離都是 1。</translation>
    </message>
    <message>
        <source>Mistake: z after the divide stands in for w. It is nearly 1 everywhere, so little is corrected.</source>
        <translation>錯誤：用透視除法之後的 z 代替 w。它處處接近 1，校正作用很小。</translation>
    </message>
    <message>
        <source>Divide by w at A, B and C</source>
        <translation>在 A、B、C 處除以 w</translation>
    </message>
    <message>
        <source>Interpolate w</source>
        <translation>對 w 內插</translation>
    </message>
    <message>
        <source>Mistake: w is not linear on the screen; only 1/w is. This puts the point too far away.</source>
        <translation>錯誤：在螢幕上線性的是 1/w，而不是 w。這樣算出的點偏遠。</translation>
    </message>
    <message>
        <source>Interpolate 1/w</source>
        <translation>對 1/w 內插</translation>
    </message>
    <message>
        <source>1/w is a straight line across the screen, so the screen&apos;s weights are right for it.</source>
        <translation>1/w 在螢幕上線性變化，所以螢幕上的權重對它是正確的。</translation>
    </message>
    <message>
        <source>Interpolate a/w</source>
        <translation>對 a/w 內插</translation>
    </message>
    <message>
        <source>a/w is a straight line too, so the same weights serve.</source>
        <translation>a/w 也是線性變化的，可以用同一組權重。</translation>
    </message>
    <message>
        <source>The quotient of the two straight lines is the true texture coordinate, which picks the chequer.</source>
        <translation>兩個線性量之商就是真正的紋理座標，由它選出格子。</translation>
    </message>
    <message>
        <source>Mistake: a/w is used as it is, so the texture is stretched by w.</source>
        <translation>錯誤：直接使用 a/w，紋理被拉伸了 w 倍。</translation>
    </message>
    <message>
        <source>Mistake: the interpolated w is too large, so a overshoots.</source>
        <translation>錯誤：內插得到的 w 偏大，a 也隨之偏大。</translation>
    </message>
    <message>
        <source>Divide at the pixel</source>
        <translation>在像素處相除</translation>
    </message>
    <message>
        <source>even sum: dark</source>
        <translation>和為偶數：深色</translation>
    </message>
    <message>
        <source>odd sum: light</source>
        <translation>和為奇數：淺色</translation>
    </message>
    <message>
        <source>The corrected weights</source>
        <translation>校正後的權重</translation>
    </message>
    <message>
        <source>The same division, done to the weights: nearer vertices count for more. These blend any attribute.</source>
        <translation>對權重做同樣的除法：越近的頂點佔比越大。這組權重可用於任何屬性。</translation>
    </message>
    <message>
        <source>The same pixel, by a ray</source>
        <translation>用射線求同一個像素</translation>
    </message>
    <message>
        <source>A ray from the eye O = 0 through the pixel&apos;s centre meets the triangle in space, where nothing is distorted. A, B, C are now V₀, V₁, V₂.</source>
        <translation>從視點 O = 0 穿過像素中心的射線在空間中與三角形相交，那裡沒有任何變形。A、B、C 現記作 V₀、V₁、V₂。</translation>
    </message>
    <message>
        <source>Rasterizer and ray, compared</source>
        <translation>光柵化與射線的比較</translation>
    </message>
    <message>
        <source>The ray just misses this triangle, which covers the pixel only because its vertices were snapped to 1/256 pixel.</source>
        <translation>射線恰好錯過這個三角形；它能覆蓋該像素，只因頂點被對齊到了 1/256 像素。</translation>
    </message>
    <message>
        <source>Möller–Trumbore&apos;s (u, v) are the corrected weights, and its t is w: both have found the same point.</source>
        <translation>Möller–Trumbore 的 (u, v) 就是校正後的權重，t 就是 w：兩種方法找到了同一個點。</translation>
    </message>
    <message>
        <source>With the mistake, the rasterizer&apos;s weights are not those of the point that the pixel really sees.</source>
        <translation>有了這個錯誤，光柵化得到的權重就不屬於該像素真正看到的點。</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不相等</translation>
    </message>
    <message>
        <source>The quad misses this pixel</source>
        <translation>四邊形沒有覆蓋這個像素</translation>
    </message>
    <message>
        <source>No triangle covers its centre, so there is nothing to interpolate. Drag the pixel onto the quad.</source>
        <translation>沒有三角形覆蓋它的中心，也就無從內插。請把像素拖到四邊形上。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Interpolate (u, v) with perspective correction. The colour is dark where floor(chequers·u) + floor(chequers·v) is even, and light where it is odd.</source>
        <translation>對 (u, v) 做透視校正內插。floor(chequers·u) + floor(chequers·v) 為偶數時顏色是 dark，為奇數時是 light。</translation>
    </message>
    <message>
        <source>Is this pixel covered?</source>
        <translation>這個像素被覆蓋了嗎？</translation>
    </message>
    <message>
        <source>The texture coordinates a at P</source>
        <translation>P 處的紋理座標 a</translation>
    </message>
    <message>
        <source>A triangle is seen in perspective. Each vertex has its clip-space w and its texture coordinates a. On the screen, the point P has the weights (α, β, γ). Interpolate with perspective correction.</source>
        <translation>透視投影下有一個三角形，每個頂點有裁剪空間的 w 和紋理座標 a。點 P 在螢幕上的權重為 (α, β, γ)。請作透視校正內插。</translation>
    </message>
    <message>
        <source>w at P</source>
        <translation>P 處的 w</translation>
    </message>
    <message>
        <source>A triangle is seen in perspective. Each vertex has its place on the screen, its clip-space w and its texture coordinates a. P is the centre of a pixel. Interpolate with perspective correction.</source>
        <translation>透視投影下有一個三角形，每個頂點有螢幕位置、裁剪空間的 w 和紋理座標 a。P 是某個像素的中心。請作透視校正內插。</translation>
    </message>
    <message>
        <source>The weights (α, β, γ) of P on the screen</source>
        <translation>P 在螢幕上的權重 (α, β, γ)</translation>
    </message>
    <message>
        <source>The corrected weights, which hold on the surface</source>
        <translation>校正後的權重，即表面上的權重</translation>
    </message>
    <message>
        <source>My texture bends along the diagonal</source>
        <translation>我的紋理沿對角線彎折</translation>
    </message>
    <message>
        <source>Interpolate a/w and 1/w on the screen, then divide the first by the second.</source>
        <translation>在螢幕上對 a/w 和 1/w 內插，再用前者除以後者。</translation>
    </message>
    <message>
        <source>My texture is hugely stretched</source>
        <translation>我的紋理被嚴重拉伸</translation>
    </message>
    <message>
        <source>At each pixel, divide the interpolated a/w by the interpolated 1/w.</source>
        <translation>在每個像素處，用內插得到的 a/w 除以內插得到的 1/w。</translation>
    </message>
    <message>
        <source>My texture is right at the corners but warped between</source>
        <translation>我的紋理在角上正確，中間卻扭曲</translation>
    </message>
    <message>
        <source>Interpolate 1/w, which is linear on the screen, and divide by that.</source>
        <translation>對螢幕上呈線性的 1/w 內插，再除以它。</translation>
    </message>
    <message>
        <source>My texture still bends after I corrected it</source>
        <translation>校正之後我的紋理仍然彎折</translation>
    </message>
    <message>
        <source>Keep each vertex&apos;s clip-space w, and correct with that.</source>
        <translation>保留每個頂點在裁剪空間的 w，用它來校正。</translation>
    </message>
    <message>
        <source>project A, B, C</source>
        <translation>投影 A、B、C</translation>
    </message>
    <message>
        <source>α, β, γ ← screen weights</source>
        <translation>α, β, γ ← 螢幕上的權重</translation>
    </message>
    <message>
        <source>at A, B, C: 1/w, a/w</source>
        <translation>在 A、B、C 處：1/w, a/w</translation>
    </message>
    <message>
        <source>w ← blend of w</source>
        <translation>w ← w 的加權和</translation>
    </message>
    <message>
        <source>1/w ← blend of 1/w</source>
        <translation>1/w ← 1/w 的加權和</translation>
    </message>
    <message>
        <source>a/w ← blend of a/w</source>
        <translation>a/w ← a/w 的加權和</translation>
    </message>
    <message>
        <source>ray through the pixel</source>
        <translation>穿過像素的射線</translation>
    </message>
    <message>
        <source>t, u, v ← intersect</source>
        <translation>t, u, v ← 求交</translation>
    </message>
</context>
</TS>
