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
        <source>Perspective-correct</source>
        <translation>透视校正</translation>
    </message>
    <message>
        <source>Perspective-correct interpolation</source>
        <translation>透视校正插值</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>A chequered floor</source>
        <translation>棋盘格地板</translation>
    </message>
    <message>
        <source>Drag the quad&apos;s far end in the side view. When do the pictures agree?</source>
        <translation>在侧视图中拖动四边形的远端。两幅图何时一致？</translation>
    </message>
    <message>
        <source>A wall, along a row</source>
        <translation>墙面：横向扫描</translation>
    </message>
    <message>
        <source>Drag the pixel along its row. Where is the error largest?</source>
        <translation>左右拖动像素。误差在哪里最大？</translation>
    </message>
    <message>
        <source>Numbers to work by hand</source>
        <translation>适合手算的数值</translation>
    </message>
    <message>
        <source>w runs from 2 to 4. How far across the screen is the quad&apos;s middle?</source>
        <translation>w 从 2 变到 4。四边形的中点在屏幕上位于几分之几处？</translation>
    </message>
    <message>
        <source>Facing the eye</source>
        <translation>正对视点</translation>
    </message>
    <message>
        <source>Every w is the same, so it cancels. Now tilt the quad.</source>
        <translation>各处的 w 相同，正好约去。现在让四边形倾斜。</translation>
    </message>
    <message>
        <source>A row of equal depth</source>
        <translation>等深度的扫描线</translation>
    </message>
    <message>
        <source>w is constant along this row, so the correct line is straight. Why does the other bend?</source>
        <translation>w 沿这条扫描线不变，所以正确的图线是直的。另一条为什么会折？</translation>
    </message>
    <message>
        <source>A long road</source>
        <translation>一条长路</translation>
    </message>
    <message>
        <source>How few pixels does the far half of the road get?</source>
        <translation>远处那一半路面只分到多少像素？</translation>
    </message>
    <message>
        <source>Smaller triangles</source>
        <translation>更小的三角形</translation>
    </message>
    <message>
        <source>Early consoles had no correction. How many pieces hide the error?</source>
        <translation>早期游戏机不做透视校正。要分成多少块才看不出误差？</translation>
    </message>
    <message>
        <source>No correction</source>
        <translation>不做校正</translation>
    </message>
    <message>
        <source>Screen weights are used as they are, so the texture bends at the diagonal.</source>
        <translation>直接使用屏幕上的权重，纹理在对角线处弯折。</translation>
    </message>
    <message>
        <source>No division by 1/w</source>
        <translation>没有除以 1/w</translation>
    </message>
    <message>
        <source>a/w is interpolated but never turned back into a, so the texture is stretched.</source>
        <translation>对 a/w 插值后没有还原成 a，纹理被拉伸。</translation>
    </message>
    <message>
        <source>Interpolating w itself</source>
        <translation>直接对 w 插值</translation>
    </message>
    <message>
        <source>w is not linear on the screen, so the texture warps between the vertices.</source>
        <translation>w 在屏幕上不是线性的，纹理在顶点之间发生扭曲。</translation>
    </message>
    <message>
        <source>NDC z in place of w</source>
        <translation>用 NDC 的 z 代替 w</translation>
    </message>
    <message>
        <source>After the divide z is nearly 1 everywhere, so almost nothing is corrected.</source>
        <translation>透视除法之后 z 处处接近 1，几乎起不到校正作用。</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>四边形</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>In degrees; the top leans away.</source>
        <translation>单位为度；上端向远处倾斜。</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>In degrees; the right side swings away.</source>
        <translation>单位为度；右侧转向远处。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The w of its nearest corner.</source>
        <translation>最近一角的 w。</translation>
    </message>
    <message>
        <source>Pieces a side</source>
        <translation>每边块数</translation>
    </message>
    <message>
        <source>Each piece is two triangles.</source>
        <translation>每块由两个三角形组成。</translation>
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
        <translation>列和行，从左上角的 0 数起。</translation>
    </message>
    <message>
        <source>Scanline</source>
        <translation>扫描线</translation>
    </message>
    <message>
        <source>The line that the side view and the plot follow.</source>
        <translation>侧视图和图表所沿的那条线。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>The quad&apos;s size</source>
        <translation>四边形的尺寸</translation>
    </message>
    <message>
        <source>Its width and length.</source>
        <translation>宽度和长度。</translation>
    </message>
    <message>
        <source>Chequers a side</source>
        <translation>每边格数</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Vertical, in degrees.</source>
        <translation>竖直方向，单位为度。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Its width and height, in pixels.</source>
        <translation>宽和高，以像素为单位。</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Row %1, seen edge-on</source>
        <translation>扫描线 y = %1 的剖面</translation>
    </message>
    <message>
        <source>Column %1, from the side</source>
        <translation>扫描线 x = %1 的侧视图</translation>
    </message>
    <message>
        <source>Equal steps on the screen, and where they land.</source>
        <translation>屏幕上的等距点及其落点。</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>两条直线</translation>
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
        <translation>正确</translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation>错误的做法</translation>
    </message>
    <message>
        <source>Screen-linear</source>
        <translation>屏幕线性</translation>
    </message>
    <message>
        <source>Project vertex %1</source>
        <translation>投影顶点 %1</translation>
    </message>
    <message>
        <source>The projection leaves the distance in w. Dividing by it makes far things small, and is the one step that is not linear.</source>
        <translation>投影把距离留在 w 中。除以 w 使远处的物体变小，这是唯一的非线性步骤。</translation>
    </message>
    <message>
        <source>Weights on the screen</source>
        <translation>屏幕上的权重</translation>
    </message>
    <message>
        <source>The edge functions at the pixel&apos;s centre measure areas of the flat picture, not of the surface.</source>
        <translation>像素中心处的边函数度量的是平面图像上的面积，而不是表面上的面积。</translation>
    </message>
    <message>
        <source>First try: interpolate on the screen</source>
        <translation>初次尝试：在屏幕上插值</translation>
    </message>
    <message>
        <source>Blending the texture coordinates a with these weights gives every chequer the same size, near or far.</source>
        <translation>用这些权重混合纹理坐标 a，格子无论远近都一样大。</translation>
    </message>
    <message>
        <source>Position was divided by w, so whatever else is divided by w is linear on the screen too, and so is 1/w.</source>
        <translation>位置已除以 w，所以其他量除以 w 后在屏幕上也是线性的，1/w 同样如此。</translation>
    </message>
    <message>
        <source>Mistake: w is ignored, as if every vertex were at distance 1.</source>
        <translation>错误：忽略了 w，仿佛每个顶点的距离都是 1。</translation>
    </message>
    <message>
        <source>Mistake: z after the divide stands in for w. It is nearly 1 everywhere, so little is corrected.</source>
        <translation>错误：用透视除法之后的 z 代替 w。它处处接近 1，校正作用很小。</translation>
    </message>
    <message>
        <source>Divide by w at A, B and C</source>
        <translation>在 A、B、C 处除以 w</translation>
    </message>
    <message>
        <source>Interpolate w</source>
        <translation>对 w 插值</translation>
    </message>
    <message>
        <source>Mistake: w is not linear on the screen; only 1/w is. This puts the point too far away.</source>
        <translation>错误：在屏幕上线性的是 1/w，而不是 w。这样算出的点偏远。</translation>
    </message>
    <message>
        <source>Interpolate 1/w</source>
        <translation>对 1/w 插值</translation>
    </message>
    <message>
        <source>1/w is a straight line across the screen, so the screen&apos;s weights are right for it.</source>
        <translation>1/w 在屏幕上线性变化，所以屏幕上的权重对它是正确的。</translation>
    </message>
    <message>
        <source>Interpolate a/w</source>
        <translation>对 a/w 插值</translation>
    </message>
    <message>
        <source>a/w is a straight line too, so the same weights serve.</source>
        <translation>a/w 也是线性变化的，可以用同一组权重。</translation>
    </message>
    <message>
        <source>The quotient of the two straight lines is the true texture coordinate, which picks the chequer.</source>
        <translation>两个线性量之商就是真正的纹理坐标，由它选出格子。</translation>
    </message>
    <message>
        <source>Mistake: a/w is used as it is, so the texture is stretched by w.</source>
        <translation>错误：直接使用 a/w，纹理被拉伸了 w 倍。</translation>
    </message>
    <message>
        <source>Mistake: the interpolated w is too large, so a overshoots.</source>
        <translation>错误：插值得到的 w 偏大，a 也随之偏大。</translation>
    </message>
    <message>
        <source>Divide at the pixel</source>
        <translation>在像素处相除</translation>
    </message>
    <message>
        <source>even sum: dark</source>
        <translation>和为偶数：深色</translation>
    </message>
    <message>
        <source>odd sum: light</source>
        <translation>和为奇数：浅色</translation>
    </message>
    <message>
        <source>The corrected weights</source>
        <translation>校正后的权重</translation>
    </message>
    <message>
        <source>The same division, done to the weights: nearer vertices count for more. These blend any attribute.</source>
        <translation>对权重做同样的除法：越近的顶点占比越大。这组权重可用于任何属性。</translation>
    </message>
    <message>
        <source>The same pixel, by a ray</source>
        <translation>用射线求同一个像素</translation>
    </message>
    <message>
        <source>A ray from the eye O = 0 through the pixel&apos;s centre meets the triangle in space, where nothing is distorted. A, B, C are now V₀, V₁, V₂.</source>
        <translation>从视点 O = 0 穿过像素中心的射线在空间中与三角形相交，那里没有任何变形。A、B、C 现记作 V₀、V₁、V₂。</translation>
    </message>
    <message>
        <source>Rasterizer and ray, compared</source>
        <translation>光栅化与射线的比较</translation>
    </message>
    <message>
        <source>The ray just misses this triangle, which covers the pixel only because its vertices were snapped to 1/256 pixel.</source>
        <translation>射线恰好错过这个三角形；它能覆盖该像素，只因顶点被对齐到了 1/256 像素。</translation>
    </message>
    <message>
        <source>Möller–Trumbore&apos;s (u, v) are the corrected weights, and its t is w: both have found the same point.</source>
        <translation>Möller–Trumbore 的 (u, v) 就是校正后的权重，t 就是 w：两种方法找到了同一个点。</translation>
    </message>
    <message>
        <source>With the mistake, the rasterizer&apos;s weights are not those of the point that the pixel really sees.</source>
        <translation>有了这个错误，光栅化得到的权重就不属于该像素真正看到的点。</translation>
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
        <translation>四边形没有覆盖这个像素</translation>
    </message>
    <message>
        <source>No triangle covers its centre, so there is nothing to interpolate. Drag the pixel onto the quad.</source>
        <translation>没有三角形覆盖它的中心，也就无从插值。请把像素拖到四边形上。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Interpolate (u, v) with perspective correction. The colour is dark where floor(chequers·u) + floor(chequers·v) is even, and light where it is odd.</source>
        <translation>对 (u, v) 做透视校正插值。floor(chequers·u) + floor(chequers·v) 为偶数时颜色是 dark，为奇数时是 light。</translation>
    </message>
    <message>
        <source>Is this pixel covered?</source>
        <translation>这个像素被覆盖了吗？</translation>
    </message>
    <message>
        <source>The texture coordinates a at P</source>
        <translation>P 处的纹理坐标 a</translation>
    </message>
    <message>
        <source>A triangle is seen in perspective. Each vertex has its clip-space w and its texture coordinates a. On the screen, the point P has the weights (α, β, γ). Interpolate with perspective correction.</source>
        <translation>透视投影下有一个三角形，每个顶点有裁剪空间的 w 和纹理坐标 a。点 P 在屏幕上的权重为 (α, β, γ)。请作透视校正插值。</translation>
    </message>
    <message>
        <source>w at P</source>
        <translation>P 处的 w</translation>
    </message>
    <message>
        <source>A triangle is seen in perspective. Each vertex has its place on the screen, its clip-space w and its texture coordinates a. P is the centre of a pixel. Interpolate with perspective correction.</source>
        <translation>透视投影下有一个三角形，每个顶点有屏幕位置、裁剪空间的 w 和纹理坐标 a。P 是某个像素的中心。请作透视校正插值。</translation>
    </message>
    <message>
        <source>The weights (α, β, γ) of P on the screen</source>
        <translation>P 在屏幕上的权重 (α, β, γ)</translation>
    </message>
    <message>
        <source>The corrected weights, which hold on the surface</source>
        <translation>校正后的权重，即表面上的权重</translation>
    </message>
    <message>
        <source>My texture bends along the diagonal</source>
        <translation>我的纹理沿对角线弯折</translation>
    </message>
    <message>
        <source>Interpolate a/w and 1/w on the screen, then divide the first by the second.</source>
        <translation>在屏幕上对 a/w 和 1/w 插值，再用前者除以后者。</translation>
    </message>
    <message>
        <source>My texture is hugely stretched</source>
        <translation>我的纹理被严重拉伸</translation>
    </message>
    <message>
        <source>At each pixel, divide the interpolated a/w by the interpolated 1/w.</source>
        <translation>在每个像素处，用插值得到的 a/w 除以插值得到的 1/w。</translation>
    </message>
    <message>
        <source>My texture is right at the corners but warped between</source>
        <translation>我的纹理在角上正确，中间却扭曲</translation>
    </message>
    <message>
        <source>Interpolate 1/w, which is linear on the screen, and divide by that.</source>
        <translation>对屏幕上呈线性的 1/w 插值，再除以它。</translation>
    </message>
    <message>
        <source>My texture still bends after I corrected it</source>
        <translation>校正之后我的纹理仍然弯折</translation>
    </message>
    <message>
        <source>Keep each vertex&apos;s clip-space w, and correct with that.</source>
        <translation>保留每个顶点在裁剪空间的 w，用它来校正。</translation>
    </message>
    <message>
        <source>project A, B, C</source>
        <translation>投影 A、B、C</translation>
    </message>
    <message>
        <source>α, β, γ ← screen weights</source>
        <translation>α, β, γ ← 屏幕上的权重</translation>
    </message>
    <message>
        <source>at A, B, C: 1/w, a/w</source>
        <translation>在 A、B、C 处：1/w, a/w</translation>
    </message>
    <message>
        <source>w ← blend of w</source>
        <translation>w ← w 的加权和</translation>
    </message>
    <message>
        <source>1/w ← blend of 1/w</source>
        <translation>1/w ← 1/w 的加权和</translation>
    </message>
    <message>
        <source>a/w ← blend of a/w</source>
        <translation>a/w ← a/w 的加权和</translation>
    </message>
    <message>
        <source>ray through the pixel</source>
        <translation>穿过像素的射线</translation>
    </message>
    <message>
        <source>t, u, v ← intersect</source>
        <translation>t, u, v ← 求交</translation>
    </message>
</context>
</TS>
