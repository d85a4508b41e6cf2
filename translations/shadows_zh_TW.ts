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
        <source>From the camera</source>
        <translation>相機所見</translation>
    </message>
    <message>
        <source>Cross-section through P and the light</source>
        <translation>過 P 與光源的剖面</translation>
    </message>
    <message>
        <source>Area light</source>
        <translation>面光源</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>陰影貼圖</translation>
    </message>
    <message>
        <source>Shadow ray</source>
        <translation>陰影光線</translation>
    </message>
    <message>
        <source>From the light</source>
        <translation>光源所見</translation>
    </message>
    <message>
        <source>Texel (%1, %2)</source>
        <translation>紋素 (%1, %2)</translation>
    </message>
    <message>
        <source>The light&apos;s samples</source>
        <translation>光源上的取樣點</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>陰影</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>繪製方法</translation>
    </message>
    <message>
        <source>What makes the picture. P is always tested by both map and ray.</source>
        <translation>用哪種方法繪製畫面。P 總是同時用貼圖和光線測試。</translation>
    </message>
    <message>
        <source>Light size</source>
        <translation>光源大小</translation>
    </message>
    <message>
        <source>The side of the square light, which lies along x and z.</source>
        <translation>正方形光源的邊長，其邊沿 x 和 z 方向。</translation>
    </message>
    <message>
        <source>Samples a side</source>
        <translation>每邊取樣數</translation>
    </message>
    <message>
        <source>The light gets this many shadow rays, squared.</source>
        <translation>射向光源的陰影光線數是此數的平方。</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>貼圖大小</translation>
    </message>
    <message>
        <source>Texels along each side of the light&apos;s depth buffer.</source>
        <translation>光源深度緩衝每邊的紋素數。</translation>
    </message>
    <message>
        <source>Bias k</source>
        <translation>偏移 k</translation>
    </message>
    <message>
        <source>In texel widths, and more on a slope, so that it suits a scene of any size.</source>
        <translation>以紋素寬度為單位，在斜面上更大，因此適用於任何尺度的場景。</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>水平與垂直位置，從左上角的 0 開始。</translation>
    </message>
    <message>
        <source>Shadow maps and shadow rays</source>
        <translation>陰影貼圖與陰影光線</translation>
    </message>
    <message>
        <source>No bias</source>
        <translation>沒有偏移</translation>
    </message>
    <message>
        <source>Half of each texel&apos;s patch lies behind the stored distance, so surfaces shadow themselves.</source>
        <translation>每個紋素覆蓋的表面有一半比所存距離更遠，於是表面遮住了自己。</translation>
    </message>
    <message>
        <source>Too much bias</source>
        <translation>偏移過大</translation>
    </message>
    <message>
        <source>Blockers close to a surface are overlooked, so shadows come loose from their objects.</source>
        <translation>靠近表面的遮擋物被忽略，於是陰影與物體脫離。</translation>
    </message>
    <message>
        <source>Ray starts on the surface</source>
        <translation>光線從表面上出發</translation>
    </message>
    <message>
        <source>Rounding leaves some points just under their surface, and their shadow rays hit it.</source>
        <translation>舍入誤差使一些點略低於表面，它們的陰影光線便擊中該表面。</translation>
    </message>
    <message>
        <source>Ray runs past the light</source>
        <translation>光線越過光源</translation>
    </message>
    <message>
        <source>Hits beyond t = 1 are counted, so what stands behind the lamp casts a shadow.</source>
        <translation>t = 1 之後的交點也被計入，於是燈後面的物體也投下陰影。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Large view</source>
        <translation>大圖</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>How far the cross-section closes in on P.</source>
        <translation>剖面圖向 P 放大的倍數。</translation>
    </message>
    <message>
        <source>shadows need at least one light</source>
        <translation>陰影至少需要一個光源</translation>
    </message>
    <message>
        <source>What the light cannot see</source>
        <translation>光源看不到的地方</translation>
    </message>
    <message>
        <source>Drag P out of the shadow, and watch it come out from behind the ball in the light&apos;s view.</source>
        <translation>把 P 拖出陰影，看它在光源的畫面中從球后面露出來。</translation>
    </message>
    <message>
        <source>A shadow ray</source>
        <translation>一條陰影光線</translation>
    </message>
    <message>
        <source>Drag the lamp until the ray from P just clears the box. The edge is exact.</source>
        <translation>拖曳燈，直到從 P 出發的光線剛好越過盒子。陰影邊緣是精確的。</translation>
    </message>
    <message>
        <source>A map of 48×48</source>
        <translation>48×48 的貼圖</translation>
    </message>
    <message>
        <source>Each stair is one texel. Find a point where the map and the ray disagree.</source>
        <translation>每級臺階是一個紋素。找一個貼圖與光線結論不同的點。</translation>
    </message>
    <message>
        <source>Shadow acne</source>
        <translation>自陰影條紋</translation>
    </message>
    <message>
        <source>With no bias the floor shadows itself. Raise the bias until the stripes go.</source>
        <translation>沒有偏移時地面會遮住自己。增大偏移，直到條紋消失。</translation>
    </message>
    <message>
        <source>A shadow comes loose</source>
        <translation>陰影脫離物體</translation>
    </message>
    <message>
        <source>The post seems to float. Lower the bias until its shadow meets its foot.</source>
        <translation>柱子像是浮在空中。減小偏移，直到陰影連上柱腳。</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>陽光</translation>
    </message>
    <message>
        <source>Parallel rays need an orthographic map. Lower the sun: what happens to the texels?</source>
        <translation>平行光需要正交投影的貼圖。降低太陽：紋素會怎樣？</translation>
    </message>
    <message>
        <source>A lamp in a room</source>
        <translation>房間裡的燈</translation>
    </message>
    <message>
        <source>A wall stands behind the lamp. Switch on “Ray runs past the light”.</source>
        <translation>燈後面有一堵牆。開啟「光線越過光源」。</translation>
    </message>
    <message>
        <source>Umbra and penumbra</source>
        <translation>本影與半影</translation>
    </message>
    <message>
        <source>Drag the lamp&apos;s end to widen it. Which grows, the umbra or the penumbra?</source>
        <translation>拖曳燈的一端把它加寬。變大的是本影還是半影？</translation>
    </message>
    <message>
        <source>A shadow with no umbra</source>
        <translation>沒有本影的陰影</translation>
    </message>
    <message>
        <source>The lamp is wider than the ball. Lower the ball until an umbra reaches the floor.</source>
        <translation>燈比球寬。降低球，直到本影落到地面上。</translation>
    </message>
    <message>
        <source>Soft shadows</source>
        <translation>軟陰影</translation>
    </message>
    <message>
        <source>Follow the post&apos;s shadow from its foot. Why does it blur? Then try 2×2 samples.</source>
        <translation>從柱腳起沿著柱子的陰影看。它為什麼變模糊？再試試 2×2 個取樣點。</translation>
    </message>
    <message>
        <source>Visibility along row %1</source>
        <translation>第 %1 列的可見度</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>在陰影中</translation>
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
        <translation>請按一下一個表面</translation>
    </message>
    <message>
        <source>The point P</source>
        <translation>點 P</translation>
    </message>
    <message>
        <source>The ray from the eye through the pixel first meets %1. Can the light see that point too?</source>
        <translation>從視點穿過像素的光線首先遇到%1。光源也能看到這個點嗎？</translation>
    </message>
    <message>
        <source>Does it face the light?</source>
        <translation>它朝向光源嗎？</translation>
    </message>
    <message>
        <source>The surface faces the light, so only something in between can darken it.</source>
        <translation>表面朝向光源，所以只有中間的物體才能使它變暗。</translation>
    </message>
    <message>
        <source>A surface that faces away is in its own shadow, and needs no test.</source>
        <translation>背向光源的表面處在自身的陰影中，無需測試。</translation>
    </message>
    <message>
        <source>faces the light</source>
        <translation>朝向光源</translation>
    </message>
    <message>
        <source>Map: draw the scene from the light</source>
        <translation>貼圖：從光源繪製場景</translation>
    </message>
    <message>
        <source>The sun&apos;s rays are parallel, so an orthographic camera of height h keeps the nearest distance in each of n×n texels.</source>
        <translation>陽光是平行的，所以用高為 h 的正交相機，在 n×n 個紋素中各儲存最近的距離。</translation>
    </message>
    <message>
        <source>The scene surrounds the lamp, so six cameras, one for each face of a cube, keep the nearest distance in each of n×n texels.</source>
        <translation>場景包圍著燈，所以用六臺相機，各對應立方體的一個面，在 n×n 個紋素中各儲存最近的距離。</translation>
    </message>
    <message>
        <source>A camera at the lamp, just wide enough for the scene, keeps the nearest distance in each of n×n texels.</source>
        <translation>在燈的位置放一臺恰好容納場景的相機，在 n×n 個紋素中各儲存最近的距離。</translation>
    </message>
    <message>
        <source>Map: P as the light sees it</source>
        <translation>貼圖：光源看到的 P</translation>
    </message>
    <message>
        <source>The light&apos;s view matrix gives P&apos;s place (x, y), and its distance d in front of the light.</source>
        <translation>光源的觀察矩陣給出 P 的位置 (x, y)，以及它在光源前方的距離 d。</translation>
    </message>
    <message>
        <source>Map: find the texel</source>
        <translation>貼圖：找到紋素</translation>
    </message>
    <message>
        <source>P is projected just as the map was drawn, and falls in texel (%1, %2).</source>
        <translation>按繪製貼圖時的方式投影 P，它落在紋素 (%1, %2) 中。</translation>
    </message>
    <message>
        <source>Map: allow a bias</source>
        <translation>貼圖：留出偏移</translation>
    </message>
    <message>
        <source>A texel of width w holds one distance, but a surface of slope s runs nearer and farther inside it.</source>
        <translation>寬為 w 的紋素只存一個距離，而斜率為 s 的表面在其中有近有遠。</translation>
    </message>
    <message>
        <source>The light saw nothing nearer than P in this texel, so it sees P.</source>
        <translation>光源在這個紋素中沒有看到比 P 更近的東西，所以它看得到 P。</translation>
    </message>
    <message>
        <source>The light saw something nearer than P in this texel, so P is hidden from it.</source>
        <translation>光源在這個紋素中看到了比 P 更近的東西，所以 P 被擋住了。</translation>
    </message>
    <message>
        <source>The map calls P lit, but the ray does not: a large bias or a coarse texel can let light through.</source>
        <translation>貼圖認為 P 被照亮，光線卻不然：偏移過大或紋素過粗都會漏光。</translation>
    </message>
    <message>
        <source>The map calls P hidden, but the ray does not: a small bias or a coarse texel can cast a false shadow.</source>
        <translation>貼圖認為 P 被擋住，光線卻不然：偏移過小或紋素過粗都會產生假陰影。</translation>
    </message>
    <message>
        <source>the texel is empty</source>
        <translation>紋素為空</translation>
    </message>
    <message>
        <source>Map: compare the distances</source>
        <translation>貼圖：比較距離</translation>
    </message>
    <message>
        <source>Ray: aim at the light</source>
        <translation>光線：對準光源</translation>
    </message>
    <message>
        <source>The ray starts at P itself, which rounding may have left just under the surface.</source>
        <translation>光線就從 P 出發，而舍入誤差可能使 P 略低於表面。</translation>
    </message>
    <message>
        <source>The ray starts at O, a hair above P, so that rounding cannot make it hit P&apos;s own surface.</source>
        <translation>光線從略高於 P 的 O 出發，這樣舍入誤差就不會使它擊中 P 所在的表面。</translation>
    </message>
    <message>
        <source>the ray hits nothing</source>
        <translation>光線沒有擊中任何物體</translation>
    </message>
    <message>
        <source>Nothing lies between P and the light.</source>
        <translation>P 與光源之間沒有任何物體。</translation>
    </message>
    <message>
        <source>The light is at t = 1, and %1 lies behind it, so it does not count.</source>
        <translation>光源在 t = 1 處，%1在它後面，所以不算。</translation>
    </message>
    <message>
        <source>The light is at t = 1, and %1 lies behind it, yet it is taken for a blocker.</source>
        <translation>光源在 t = 1 處，%1在它後面，卻被當成了遮擋物。</translation>
    </message>
    <message>
        <source>The ray meets %1 before it reaches the light.</source>
        <translation>光線在到達光源之前遇到%1。</translation>
    </message>
    <message>
        <source>Ray: is anything in the way?</source>
        <translation>光線：途中有遮擋嗎？</translation>
    </message>
    <message>
        <source>Area light: sample %1 of %2</source>
        <translation>面光源：第 %1 個取樣點，共 %2 個</translation>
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
        <translation>P 能看到整個光源：它被完全照亮。</translation>
    </message>
    <message>
        <source>P sees only part of the light: it is in the penumbra.</source>
        <translation>P 只能看到光源的一部分：它在半影中。</translation>
    </message>
    <message>
        <source>Area light: how wide is the penumbra?</source>
        <translation>面光源：半影有多寬？</translation>
    </message>
    <message>
        <source>By similar triangles, an edge a share t of the way to a light of side a blurs over about this width.</source>
        <translation>由相似三角形，光源邊長為 a 時，位於全程比例 t 處的邊緣大約模糊成這麼寬。</translation>
    </message>
    <message>
        <source>The pixel&apos;s colour</source>
        <translation>像素的顏色</translation>
    </message>
    <message>
        <source>The pixel shows the background, on which no shadow falls.</source>
        <translation>這個像素顯示背景，背景上沒有陰影。</translation>
    </message>
    <message>
        <source>The visibility v scales this light&apos;s diffuse and specular terms. Ambient light stays, so shadows are not black.</source>
        <translation>可見度 v 縮放這個光源的漫反射項和鏡面反射項。環境光不變，所以陰影不是全黑的。</translation>
    </message>
    <message>
        <source>Dark stripes on lit surfaces (shadow acne)</source>
        <translation>受光面上有暗條紋（陰影痤瘡）</translation>
    </message>
    <message>
        <source>Allow a small bias in the comparison, larger where the surface slopes away.</source>
        <translation>比較時留一點偏移，表面越傾斜，偏移越大。</translation>
    </message>
    <message>
        <source>Shadows come loose, and objects seem to float</source>
        <translation>陰影脫離物體，物體像是浮著</translation>
    </message>
    <message>
        <source>Use the least bias that removes the stripes.</source>
        <translation>使用剛好能消除條紋的最小偏移。</translation>
    </message>
    <message>
        <source>Dark speckles on lit surfaces</source>
        <translation>受光面上有黑色斑點</translation>
    </message>
    <message>
        <source>Start the shadow ray a little way off the surface.</source>
        <translation>讓陰影光線的起點稍稍離開表面。</translation>
    </message>
    <message>
        <source>Shadows fall where nothing blocks the light</source>
        <translation>沒有東西擋光的地方也有陰影</translation>
    </message>
    <message>
        <source>Count only the hits between the point and the light, with t &lt; 1.</source>
        <translation>只計入該點與光源之間的交點，即 t &lt; 1。</translation>
    </message>
    <message>
        <source>vRay = no hit in 0 &lt; t &lt; 1</source>
        <translation>vRay = 0 &lt; t &lt; 1 內無交點</translation>
    </message>
    <message>
        <source>vRay = no hit in 0 &lt; t</source>
        <translation>vRay = 0 &lt; t 內無交點</translation>
    </message>
    <message>
        <source>for S on light: cast(O, S)</source>
        <translation>對光源上的 S：cast(O, S)</translation>
    </message>
    <message>
        <source>v = clear / all</source>
        <translation>v = 未遮擋數 / 總數</translation>
    </message>
    <message>
        <source>I = rest + v·light</source>
        <translation>I = 其餘 + v·該光源</translation>
    </message>
</context>
</TS>
