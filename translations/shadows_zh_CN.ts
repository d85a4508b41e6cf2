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
        <source>From the camera</source>
        <translation>相机所见</translation>
    </message>
    <message>
        <source>Cross-section through P and the light</source>
        <translation>过 P 与光源的剖面</translation>
    </message>
    <message>
        <source>Area light</source>
        <translation>面光源</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>阴影贴图</translation>
    </message>
    <message>
        <source>Shadow ray</source>
        <translation>阴影光线</translation>
    </message>
    <message>
        <source>From the light</source>
        <translation>光源所见</translation>
    </message>
    <message>
        <source>Texel (%1, %2)</source>
        <translation>纹素 (%1, %2)</translation>
    </message>
    <message>
        <source>The light&apos;s samples</source>
        <translation>光源上的采样点</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>绘制方法</translation>
    </message>
    <message>
        <source>What makes the picture. P is always tested by both map and ray.</source>
        <translation>用哪种方法绘制画面。P 总是同时用贴图和光线测试。</translation>
    </message>
    <message>
        <source>Light size</source>
        <translation>光源大小</translation>
    </message>
    <message>
        <source>The side of the square light, which lies along x and z.</source>
        <translation>正方形光源的边长，其边沿 x 和 z 方向。</translation>
    </message>
    <message>
        <source>Samples a side</source>
        <translation>每边采样数</translation>
    </message>
    <message>
        <source>The light gets this many shadow rays, squared.</source>
        <translation>射向光源的阴影光线数是此数的平方。</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>贴图大小</translation>
    </message>
    <message>
        <source>Texels along each side of the light&apos;s depth buffer.</source>
        <translation>光源深度缓冲每边的纹素数。</translation>
    </message>
    <message>
        <source>Bias k</source>
        <translation>偏移 k</translation>
    </message>
    <message>
        <source>In texel widths, and more on a slope, so that it suits a scene of any size.</source>
        <translation>以纹素宽度为单位，在斜面上更大，因此适用于任何尺度的场景。</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>列号和行号，从左上角的 0 开始。</translation>
    </message>
    <message>
        <source>Shadow maps and shadow rays</source>
        <translation>阴影贴图与阴影光线</translation>
    </message>
    <message>
        <source>No bias</source>
        <translation>没有偏移</translation>
    </message>
    <message>
        <source>Half of each texel&apos;s patch lies behind the stored distance, so surfaces shadow themselves.</source>
        <translation>每个纹素覆盖的表面有一半比所存距离更远，于是表面遮住了自己。</translation>
    </message>
    <message>
        <source>Too much bias</source>
        <translation>偏移过大</translation>
    </message>
    <message>
        <source>Blockers close to a surface are overlooked, so shadows come loose from their objects.</source>
        <translation>靠近表面的遮挡物被忽略，于是阴影与物体脱离。</translation>
    </message>
    <message>
        <source>Ray starts on the surface</source>
        <translation>光线从表面上出发</translation>
    </message>
    <message>
        <source>Rounding leaves some points just under their surface, and their shadow rays hit it.</source>
        <translation>舍入误差使一些点略低于表面，它们的阴影光线便击中该表面。</translation>
    </message>
    <message>
        <source>Ray runs past the light</source>
        <translation>光线越过光源</translation>
    </message>
    <message>
        <source>Hits beyond t = 1 are counted, so what stands behind the lamp casts a shadow.</source>
        <translation>t = 1 之后的交点也被计入，于是灯后面的物体也投下阴影。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Large view</source>
        <translation>大图</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How far the cross-section closes in on P.</source>
        <translation>剖面图向 P 放大的倍数。</translation>
    </message>
    <message>
        <source>shadows need at least one light</source>
        <translation>阴影至少需要一个光源</translation>
    </message>
    <message>
        <source>What the light cannot see</source>
        <translation>光源看不到的地方</translation>
    </message>
    <message>
        <source>Drag P out of the shadow, and watch it come out from behind the ball in the light&apos;s view.</source>
        <translation>把 P 拖出阴影，看它在光源的画面中从球后面露出来。</translation>
    </message>
    <message>
        <source>A shadow ray</source>
        <translation>一条阴影光线</translation>
    </message>
    <message>
        <source>Drag the lamp until the ray from P just clears the box. The edge is exact.</source>
        <translation>拖动灯，直到从 P 出发的光线刚好越过盒子。阴影边缘是精确的。</translation>
    </message>
    <message>
        <source>A map of 48×48</source>
        <translation>48×48 的贴图</translation>
    </message>
    <message>
        <source>Each stair is one texel. Find a point where the map and the ray disagree.</source>
        <translation>每级台阶是一个纹素。找一个贴图与光线结论不同的点。</translation>
    </message>
    <message>
        <source>Shadow acne</source>
        <translation>自阴影条纹</translation>
    </message>
    <message>
        <source>With no bias the floor shadows itself. Raise the bias until the stripes go.</source>
        <translation>没有偏移时地面会遮住自己。增大偏移，直到条纹消失。</translation>
    </message>
    <message>
        <source>A shadow comes loose</source>
        <translation>阴影脱离物体</translation>
    </message>
    <message>
        <source>The post seems to float. Lower the bias until its shadow meets its foot.</source>
        <translation>柱子像是浮在空中。减小偏移，直到阴影连上柱脚。</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>阳光</translation>
    </message>
    <message>
        <source>Parallel rays need an orthographic map. Lower the sun: what happens to the texels?</source>
        <translation>平行光需要正交投影的贴图。降低太阳：纹素会怎样？</translation>
    </message>
    <message>
        <source>A lamp in a room</source>
        <translation>房间里的灯</translation>
    </message>
    <message>
        <source>A wall stands behind the lamp. Switch on “Ray runs past the light”.</source>
        <translation>灯后面有一堵墙。打开“光线越过光源”。</translation>
    </message>
    <message>
        <source>Umbra and penumbra</source>
        <translation>本影与半影</translation>
    </message>
    <message>
        <source>Drag the lamp&apos;s end to widen it. Which grows, the umbra or the penumbra?</source>
        <translation>拖动灯的一端把它加宽。变大的是本影还是半影？</translation>
    </message>
    <message>
        <source>A shadow with no umbra</source>
        <translation>没有本影的阴影</translation>
    </message>
    <message>
        <source>The lamp is wider than the ball. Lower the ball until an umbra reaches the floor.</source>
        <translation>灯比球宽。降低球，直到本影落到地面上。</translation>
    </message>
    <message>
        <source>Soft shadows</source>
        <translation>软阴影</translation>
    </message>
    <message>
        <source>Follow the post&apos;s shadow from its foot. Why does it blur? Then try 2×2 samples.</source>
        <translation>从柱脚起沿着柱子的阴影看。它为什么变模糊？再试试 2×2 个采样点。</translation>
    </message>
    <message>
        <source>Visibility along row %1</source>
        <translation>第 %1 行的可见度</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>在阴影中</translation>
    </message>
    <message>
        <source>umbra</source>
        <translation>本影</translation>
    </message>
    <message>
        <source>penumbra</source>
        <translation>半影</translation>
    </message>
    <message>
        <source>Click a surface</source>
        <translation>请单击一个表面</translation>
    </message>
    <message>
        <source>The point P</source>
        <translation>点 P</translation>
    </message>
    <message>
        <source>The ray from the eye through the pixel first meets %1. Can the light see that point too?</source>
        <translation>从视点穿过像素的光线首先遇到%1。光源也能看到这个点吗？</translation>
    </message>
    <message>
        <source>Does it face the light?</source>
        <translation>它朝向光源吗？</translation>
    </message>
    <message>
        <source>The surface faces the light, so only something in between can darken it.</source>
        <translation>表面朝向光源，所以只有中间的物体才能使它变暗。</translation>
    </message>
    <message>
        <source>A surface that faces away is in its own shadow, and needs no test.</source>
        <translation>背向光源的表面处在自身的阴影中，无需测试。</translation>
    </message>
    <message>
        <source>faces the light</source>
        <translation>朝向光源</translation>
    </message>
    <message>
        <source>Map: draw the scene from the light</source>
        <translation>贴图：从光源绘制场景</translation>
    </message>
    <message>
        <source>The sun&apos;s rays are parallel, so an orthographic camera of height h keeps the nearest distance in each of n×n texels.</source>
        <translation>阳光是平行的，所以用高为 h 的正交相机，在 n×n 个纹素中各保存最近的距离。</translation>
    </message>
    <message>
        <source>The scene surrounds the lamp, so six cameras, one for each face of a cube, keep the nearest distance in each of n×n texels.</source>
        <translation>场景包围着灯，所以用六台相机，各对应立方体的一个面，在 n×n 个纹素中各保存最近的距离。</translation>
    </message>
    <message>
        <source>A camera at the lamp, just wide enough for the scene, keeps the nearest distance in each of n×n texels.</source>
        <translation>在灯的位置放一台恰好容纳场景的相机，在 n×n 个纹素中各保存最近的距离。</translation>
    </message>
    <message>
        <source>Map: P as the light sees it</source>
        <translation>贴图：光源看到的 P</translation>
    </message>
    <message>
        <source>The light&apos;s view matrix gives P&apos;s place (x, y), and its distance d in front of the light.</source>
        <translation>光源的观察矩阵给出 P 的位置 (x, y)，以及它在光源前方的距离 d。</translation>
    </message>
    <message>
        <source>Map: find the texel</source>
        <translation>贴图：找到纹素</translation>
    </message>
    <message>
        <source>P is projected just as the map was drawn, and falls in texel (%1, %2).</source>
        <translation>按绘制贴图时的方式投影 P，它落在纹素 (%1, %2) 中。</translation>
    </message>
    <message>
        <source>Map: allow a bias</source>
        <translation>贴图：留出偏移</translation>
    </message>
    <message>
        <source>A texel of width w holds one distance, but a surface of slope s runs nearer and farther inside it.</source>
        <translation>宽为 w 的纹素只存一个距离，而斜率为 s 的表面在其中有近有远。</translation>
    </message>
    <message>
        <source>The light saw nothing nearer than P in this texel, so it sees P.</source>
        <translation>光源在这个纹素中没有看到比 P 更近的东西，所以它看得到 P。</translation>
    </message>
    <message>
        <source>The light saw something nearer than P in this texel, so P is hidden from it.</source>
        <translation>光源在这个纹素中看到了比 P 更近的东西，所以 P 被挡住了。</translation>
    </message>
    <message>
        <source>The map calls P lit, but the ray does not: a large bias or a coarse texel can let light through.</source>
        <translation>贴图认为 P 被照亮，光线却不然：偏移过大或纹素过粗都会漏光。</translation>
    </message>
    <message>
        <source>The map calls P hidden, but the ray does not: a small bias or a coarse texel can cast a false shadow.</source>
        <translation>贴图认为 P 被挡住，光线却不然：偏移过小或纹素过粗都会产生假阴影。</translation>
    </message>
    <message>
        <source>the texel is empty</source>
        <translation>纹素为空</translation>
    </message>
    <message>
        <source>Map: compare the distances</source>
        <translation>贴图：比较距离</translation>
    </message>
    <message>
        <source>Ray: aim at the light</source>
        <translation>光线：对准光源</translation>
    </message>
    <message>
        <source>The ray starts at P itself, which rounding may have left just under the surface.</source>
        <translation>光线就从 P 出发，而舍入误差可能使 P 略低于表面。</translation>
    </message>
    <message>
        <source>The ray starts at O, a hair above P, so that rounding cannot make it hit P&apos;s own surface.</source>
        <translation>光线从略高于 P 的 O 出发，这样舍入误差就不会使它击中 P 所在的表面。</translation>
    </message>
    <message>
        <source>the ray hits nothing</source>
        <translation>光线没有击中任何物体</translation>
    </message>
    <message>
        <source>Nothing lies between P and the light.</source>
        <translation>P 与光源之间没有任何物体。</translation>
    </message>
    <message>
        <source>The light is at t = 1, and %1 lies behind it, so it does not count.</source>
        <translation>光源在 t = 1 处，%1在它后面，所以不算。</translation>
    </message>
    <message>
        <source>The light is at t = 1, and %1 lies behind it, yet it is taken for a blocker.</source>
        <translation>光源在 t = 1 处，%1在它后面，却被当成了遮挡物。</translation>
    </message>
    <message>
        <source>The ray meets %1 before it reaches the light.</source>
        <translation>光线在到达光源之前遇到%1。</translation>
    </message>
    <message>
        <source>Ray: is anything in the way?</source>
        <translation>光线：途中有遮挡吗？</translation>
    </message>
    <message>
        <source>Area light: sample %1 of %2</source>
        <translation>面光源：第 %1 个采样点，共 %2 个</translation>
    </message>
    <message>
        <source>Area light: how much is in view?</source>
        <translation>面光源：能看到多少？</translation>
    </message>
    <message>
        <source>P sees none of the light: it is in the umbra.</source>
        <translation>P 完全看不到光源：它在本影中。</translation>
    </message>
    <message>
        <source>P sees all of the light: it is fully lit.</source>
        <translation>P 能看到整个光源：它被完全照亮。</translation>
    </message>
    <message>
        <source>P sees only part of the light: it is in the penumbra.</source>
        <translation>P 只能看到光源的一部分：它在半影中。</translation>
    </message>
    <message>
        <source>Area light: how wide is the penumbra?</source>
        <translation>面光源：半影有多宽？</translation>
    </message>
    <message>
        <source>By similar triangles, an edge a share t of the way to a light of side a blurs over about this width.</source>
        <translation>由相似三角形，光源边长为 a 时，位于全程比例 t 处的边缘大约模糊成这么宽。</translation>
    </message>
    <message>
        <source>The pixel&apos;s colour</source>
        <translation>像素的颜色</translation>
    </message>
    <message>
        <source>The pixel shows the background, on which no shadow falls.</source>
        <translation>这个像素显示背景，背景上没有阴影。</translation>
    </message>
    <message>
        <source>The visibility v scales this light&apos;s diffuse and specular terms. Ambient light stays, so shadows are not black.</source>
        <translation>可见度 v 缩放这个光源的漫反射项和镜面反射项。环境光不变，所以阴影不是全黑的。</translation>
    </message>
    <message>
        <source>Dark stripes on lit surfaces (shadow acne)</source>
        <translation>受光面上有暗条纹（阴影痤疮）</translation>
    </message>
    <message>
        <source>Allow a small bias in the comparison, larger where the surface slopes away.</source>
        <translation>比较时留一点偏移，表面越倾斜，偏移越大。</translation>
    </message>
    <message>
        <source>Shadows come loose, and objects seem to float</source>
        <translation>阴影脱离物体，物体像是浮着</translation>
    </message>
    <message>
        <source>Use the least bias that removes the stripes.</source>
        <translation>使用刚好能消除条纹的最小偏移。</translation>
    </message>
    <message>
        <source>Dark speckles on lit surfaces</source>
        <translation>受光面上有黑色斑点</translation>
    </message>
    <message>
        <source>Start the shadow ray a little way off the surface.</source>
        <translation>让阴影光线的起点稍稍离开表面。</translation>
    </message>
    <message>
        <source>Shadows fall where nothing blocks the light</source>
        <translation>没有东西挡光的地方也有阴影</translation>
    </message>
    <message>
        <source>Count only the hits between the point and the light, with t &lt; 1.</source>
        <translation>只计入该点与光源之间的交点，即 t &lt; 1。</translation>
    </message>
    <message>
        <source>vRay = no hit in 0 &lt; t &lt; 1</source>
        <translation>vRay = 0 &lt; t &lt; 1 内无交点</translation>
    </message>
    <message>
        <source>vRay = no hit in 0 &lt; t</source>
        <translation>vRay = 0 &lt; t 内无交点</translation>
    </message>
    <message>
        <source>for S on light: cast(O, S)</source>
        <translation>对光源上的 S：cast(O, S)</translation>
    </message>
    <message>
        <source>v = clear / all</source>
        <translation>v = 未遮挡数 / 总数</translation>
    </message>
    <message>
        <source>I = rest + v·light</source>
        <translation>I = 其余 + v·该光源</translation>
    </message>
</context>
</TS>
