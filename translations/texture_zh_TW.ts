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
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Texture, %1</source>
        <translation>紋理，%1</translation>
    </message>
    <message>
        <source>The object</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>Forward: %1 holes</source>
        <translation>正向：%1 個空洞</translation>
    </message>
    <message>
        <source>Inverse: no holes</source>
        <translation>逆向：沒有空洞</translation>
    </message>
    <message>
        <source>Screen, %1</source>
        <translation>螢幕，%1</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>紋理</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木紋</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>測試卡</translation>
    </message>
    <message>
        <source>Your image</source>
        <translation>你的影像</translation>
    </message>
    <message>
        <source>Texels a side</source>
        <translation>每邊紋素數</translation>
    </message>
    <message>
        <source>Along the longer side. Your image is never enlarged.</source>
        <translation>指較長的一邊。你的影像不會被放大。</translation>
    </message>
    <message>
        <source>Bits a channel</source>
        <translation>每通道位元數</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四邊形</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圓柱</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>長方體</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>How a point of the object gets its (u, v).</source>
        <translation>物體上的點如何得到 (u, v)。</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cylindrical</source>
        <translation>柱面</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>精細度</translation>
    </message>
    <message>
        <source>Segments in half a turn.</source>
        <translation>半圈內的分段數。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>From pixel to texel, or from texel to pixel.</source>
        <translation>從像素到紋素，或從紋素到像素。</translation>
    </message>
    <message>
        <source>Inverse mapping</source>
        <translation>逆向映射</translation>
    </message>
    <message>
        <source>Forward mapping</source>
        <translation>正向映射</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>水平與垂直位置，從左上角的 0 開始。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>A point of texture space, which overrides the pixel.</source>
        <translation>紋理空間中的一點，優先於像素。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Of the places on the object with this (u, v), the nearest is meant.</source>
        <translation>物體上有多處具有此 (u, v) 時，取離它最近的一處。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角點</translation>
    </message>
    <message>
        <source>Where the mapping&apos;s corners lie in texture space, anticlockwise from (0, 0).</source>
        <translation>映射的四個角在紋理空間中的位置，從 (0, 0) 起按逆時針排列。</translation>
    </message>
    <message>
        <source>Bumps and light</source>
        <translation>凹凸與光照</translation>
    </message>
    <message>
        <source>Bump depth</source>
        <translation>凹凸深度</translation>
    </message>
    <message>
        <source>The height of white above black; 0 for no bumps.</source>
        <translation>白色比黑色高出多少；0 表示沒有凹凸。</translation>
    </message>
    <message>
        <source>The texel is kd</source>
        <translation>紋素用作 kd</translation>
    </message>
    <message>
        <source>To the light</source>
        <translation>指向光源</translation>
    </message>
    <message>
        <source>Texture mapping</source>
        <translation>紋理映射</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>紋理</translation>
    </message>
    <message>
        <source>v flipped</source>
        <translation>v 上下顛倒</translation>
    </message>
    <message>
        <source>v runs up but an image&apos;s rows count down, so the texture is upside down.</source>
        <translation>v 向上增大，而影像的列號向下增大，所以紋理上下顛倒。</translation>
    </message>
    <message>
        <source>No perspective correction</source>
        <translation>沒有透視校正</translation>
    </message>
    <message>
        <source>Screen weights are used as they are, so the texture bends at the diagonal.</source>
        <translation>直接使用螢幕上的權重，紋理在對角線處彎折。</translation>
    </message>
    <message>
        <source>Interpolating across the seam</source>
        <translation>跨接縫內插</translation>
    </message>
    <message>
        <source>u runs from nearly 1 back to 0 inside one strip of triangles, which shows the whole image backwards.</source>
        <translation>在一條三角形帶內，u 從接近 1 退回到 0，整幅影像被反向擠在其中。</translation>
    </message>
    <message>
        <source>Half-texel offset</source>
        <translation>半紋素偏移</translation>
    </message>
    <message>
        <source>Texels&apos; centres are taken to be at whole numbers, so the image shifts by half a texel.</source>
        <translation>誤以為紋素中心位於整數處，影像因此偏移半個紋素。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>The camera that shows the object.</source>
        <translation>用來觀察物體的相機。</translation>
    </message>
    <message>
        <source>forward mapping sends at most %1 texels; use fewer texels or fewer repeats</source>
        <translation>正向映射最多傳送 %1 個紋素；請減少紋素數或重複次數</translation>
    </message>
    <message>
        <source>seam</source>
        <translation>接縫</translation>
    </message>
    <message>
        <source>to the eye</source>
        <translation>指向視點</translation>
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
        <source>Brightness of T</source>
        <translation>T 的亮度</translation>
    </message>
    <message>
        <source>Nearest texel</source>
        <translation>最近紋素</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>雙線性</translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation>Mipmap</translation>
    </message>
    <message>
        <source>Texels a pixel</source>
        <translation>每像素紋素數</translation>
    </message>
    <message>
        <source>A picture on a quad</source>
        <translation>四邊形上的影像</translation>
    </message>
    <message>
        <source>Drag a corner in the texture, or the point in any of the three views.</source>
        <translation>拖曳紋理中的一個角，或在三個檢視中任選一個拖曳該點。</translation>
    </message>
    <message>
        <source>A bilinear look-up by hand</source>
        <translation>手算雙線性查詢</translation>
    </message>
    <message>
        <source>16 texels on 100 pixels. Work out the four shares before you step.</source>
        <translation>16 個紋素鋪在 100 個像素上。先算出四個權重，再逐步檢視。</translation>
    </message>
    <message>
        <source>Texels larger than pixels</source>
        <translation>紋素比像素大</translation>
    </message>
    <message>
        <source>The nearest texel makes blocks. What does the bilinear filter make?</source>
        <translation>最近紋素產生方塊。雙線性過濾會產生什麼？</translation>
    </message>
    <message>
        <source>Beyond the image&apos;s edge</source>
        <translation>影像邊緣之外</translation>
    </message>
    <message>
        <source>u and v run from −1 to 2. Try the three wrap modes.</source>
        <translation>u 和 v 從 −1 到 2。試試三種環繞方式。</translation>
    </message>
    <message>
        <source>Pixels larger than texels</source>
        <translation>像素比紋素大</translation>
    </message>
    <message>
        <source>Drag the pixel up the floor and watch its footprint. Does bilinear help?</source>
        <translation>沿地面向上拖曳像素，觀察它的足跡。雙線性過濾有用嗎？</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>Mipmap 多級紋理</translation>
    </message>
    <message>
        <source>Drag the pixel up the floor. Which levels does it use?</source>
        <translation>沿地面向上拖曳像素。它用到了哪些層級？</translation>
    </message>
    <message>
        <source>Forward mapping leaves holes</source>
        <translation>正向映射留下空洞</translation>
    </message>
    <message>
        <source>Click a hole. How many texels does it take to close them all?</source>
        <translation>按一下一個空洞。要多少紋素才能把空洞全部填滿？</translation>
    </message>
    <message>
        <source>Planar mapping</source>
        <translation>平面映射</translation>
    </message>
    <message>
        <source>Turn the object. What happens to the image at the sides, and behind?</source>
        <translation>轉動物體。影像在側面和背面變成了什麼樣？</translation>
    </message>
    <message>
        <source>Cylindrical mapping</source>
        <translation>柱面映射</translation>
    </message>
    <message>
        <source>It fits like a label on a tin. Why is the lid streaked?</source>
        <translation>就像罐頭上的標籤。為什麼蓋子上是條紋？</translation>
    </message>
    <message>
        <source>Spherical mapping and its poles</source>
        <translation>球面映射及其極點</translation>
    </message>
    <message>
        <source>Drag the pixel towards the pole. How wide does its footprint grow?</source>
        <translation>把像素拖向極點。它的足跡會變得多寬？</translation>
    </message>
    <message>
        <source>The seam</source>
        <translation>接縫</translation>
    </message>
    <message>
        <source>Here u jumps from 1 to 0. Switch on the mistake that interpolates across it.</source>
        <translation>u 在這裡從 1 跳到 0。開啟「跨接縫內插」這個錯誤看看。</translation>
    </message>
    <message>
        <source>Procedural wood</source>
        <translation>程序式木紋</translation>
    </message>
    <message>
        <source>No image file: each texel comes from a formula. Step to it.</source>
        <translation>沒有影像檔：每個紋素都由公式算出。逐步找到它。</translation>
    </message>
    <message>
        <source>Procedural marble</source>
        <translation>程序式大理石</translation>
    </message>
    <message>
        <source>Lower the bits, then the texels a side. Which loss shows first?</source>
        <translation>先降低位元數，再減少每邊紋素數。哪種損失先顯現？</translation>
    </message>
    <message>
        <source>Bump mapping</source>
        <translation>凹凸映射</translation>
    </message>
    <message>
        <source>Only the normals change. Look at the outline, then make the depth negative.</source>
        <translation>改變的只有法線。看看輪廓，再把深度改為負數。</translation>
    </message>
    <message>
        <source>A procedural texture is a function of (u, v). This one counts squares across and up, and is dark where their sum is odd.</source>
        <translation>程序式紋理是 (u, v) 的函數。這一種數出橫向和縱向的格數，兩者之和為奇數處是深色。</translation>
    </message>
    <message>
        <source>Wood is rings round the middle. Noise, a smooth random function of (u, v), makes them uneven.</source>
        <translation>木紋是圍繞中心的圓環。噪聲是 (u, v) 的平滑隨機函數，使圓環變得不規則。</translation>
    </message>
    <message>
        <source>Marble is straight stripes. Noise, a smooth random function of (u, v), bends them into veins.</source>
        <translation>大理石原本是直條紋。噪聲是 (u, v) 的平滑隨機函數，把條紋彎成脈絡。</translation>
    </message>
    <message>
        <source>The pattern at texel (%1, %2)</source>
        <translation>紋素 (%1, %2) 處的圖案</translation>
    </message>
    <message>
        <source>What the texel stores</source>
        <translation>紋素儲存的值</translation>
    </message>
    <message>
        <source>m mixes a light and a dark colour, and each channel is rounded to one of %1 levels.</source>
        <translation>用 m 混合淺色和深色，再把每個通道舍入到 %1 級之一。</translation>
    </message>
    <message>
        <source>The slopes of the bumps</source>
        <translation>凹凸的斜率</translation>
    </message>
    <message>
        <source>The texture&apos;s brightness, times the depth, is a height h. Look-ups one texel to either side give its slopes.</source>
        <translation>紋理的亮度乘以深度就是高度 h。在兩側各隔一個紋素查詢，便得到它的斜率。</translation>
    </message>
    <message>
        <source>Tilt the normal</source>
        <translation>偏轉法線</translation>
    </message>
    <message>
        <source>The normal leans away from where the height grows. Only the light changes: the surface and its outline stay smooth.</source>
        <translation>法線朝背離高度增大的方向傾斜。改變的只有光照：表面及其輪廓依然光滑。</translation>
    </message>
    <message>
        <source>A plain material</source>
        <translation>純色材質</translation>
    </message>
    <message>
        <source>The texture is not used as a colour, so kd is the same everywhere.</source>
        <translation>紋理不用作顏色，所以 kd 處處相同。</translation>
    </message>
    <message>
        <source>The texel becomes kd</source>
        <translation>紋素成為 kd</translation>
    </message>
    <message>
        <source>The texture says how much of each colour the surface reflects. It still has to be lit.</source>
        <translation>紋理給出表面對各種顏色的反射比例，之後還需要計算光照。</translation>
    </message>
    <message>
        <source>This part of the texture is not used</source>
        <translation>紋理的這一部分沒有用到</translation>
    </message>
    <message>
        <source>No triangle has these texture coordinates, so they appear nowhere on the object.</source>
        <translation>沒有三角形具有這個紋理座標，所以它不會出現在物體上。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Weights in texture space</source>
        <translation>紋理空間中的權重</translation>
    </message>
    <message>
        <source>Forward mapping starts from a texel&apos;s centre. It lies in triangle ABC of texture space, with these weights.</source>
        <translation>正向映射從紋素中心出發。它位於紋理空間的三角形 ABC 內，權重如下。</translation>
    </message>
    <message>
        <source>The point lies in triangle ABC of texture space, with these weights.</source>
        <translation>該點位於紋理空間的三角形 ABC 內，權重如下。</translation>
    </message>
    <message>
        <source>The point on the object</source>
        <translation>物體上的點</translation>
    </message>
    <message>
        <source>The same weights on the same triangle, now with its vertices in space.</source>
        <translation>同一個三角形、同樣的權重，只是換成頂點在空間中的位置。</translation>
    </message>
    <message>
        <source>The point on the screen</source>
        <translation>螢幕上的點</translation>
    </message>
    <message>
        <source>The point lies outside the camera&apos;s view, so it reaches no pixel.</source>
        <translation>該點在相機的視野之外，所以不會落到任何像素上。</translation>
    </message>
    <message>
        <source>Another part of the object is in front of the point, so no pixel shows it.</source>
        <translation>物體的另一部分擋在該點前面，所以沒有像素顯示它。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮擋</translation>
    </message>
    <message>
        <source>The camera&apos;s matrices and the division by w put the point in a pixel, though seldom at its centre.</source>
        <translation>經過相機矩陣變換併除以 w，該點落入一個像素，但很少正好在像素中心。</translation>
    </message>
    <message>
        <source>texels that land here</source>
        <translation>落在此處的紋素</translation>
    </message>
    <message>
        <source>What the pixel keeps</source>
        <translation>像素保留哪一個</translation>
    </message>
    <message>
        <source>Of the texels that land in one pixel, only the nearest to the eye is kept. Any others were sent for nothing.</source>
        <translation>落入同一像素的紋素中，只保留離視點最近的一個，其餘的都白算了。</translation>
    </message>
    <message>
        <source>A hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>The object covers this pixel, but the texels round it land more than a pixel apart. Inverse mapping asks for every pixel, and so leaves no holes.</source>
        <translation>物體覆蓋了這個像素，但周圍紋素的落點相距超過一個像素。逆向映射對每個像素都查詢一次，所以不留空洞。</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>holes in the picture</source>
        <translation>畫面中的空洞</translation>
    </message>
    <message>
        <source>The object misses this pixel</source>
        <translation>物體沒有覆蓋這個像素</translation>
    </message>
    <message>
        <source>No triangle covers its centre, so it keeps the background. Click on the object.</source>
        <translation>沒有三角形覆蓋它的中心，所以它保持背景色。請按一下物體。</translation>
    </message>
    <message>
        <source>Weights on the screen</source>
        <translation>螢幕上的權重</translation>
    </message>
    <message>
        <source>Inverse mapping starts from the pixel&apos;s centre. It lies in triangle ABC of the screen, with these weights.</source>
        <translation>逆向映射從像素中心出發。它位於螢幕上的三角形 ABC 內，權重如下。</translation>
    </message>
    <message>
        <source>Weights on the object</source>
        <translation>物體上的權重</translation>
    </message>
    <message>
        <source>Mistake: the screen&apos;s weights are used as they are, so the texture bends at the triangles&apos; edges.</source>
        <translation>錯誤：直接使用螢幕上的權重，所以紋理在三角形的邊上發生彎折。</translation>
    </message>
    <message>
        <source>Each weight is divided by its vertex&apos;s distance w, and then all by their sum. This undoes the perspective.</source>
        <translation>每個權重先除以對應頂點的距離 w，再都除以它們的和，這樣就抵消了透視。</translation>
    </message>
    <message>
        <source>Map vertex %1</source>
        <translation>映射頂點 %1</translation>
    </message>
    <message>
        <source>Mistake: u jumps from 1 to 0 inside this triangle, so nearly the whole image is squeezed into it, backwards.</source>
        <translation>錯誤：u 在這個三角形內從 1 跳到 0，幾乎整幅影像被反向擠在其中。</translation>
    </message>
    <message>
        <source>across the seam</source>
        <translation>跨過接縫</translation>
    </message>
    <message>
        <source>On the seam u is both 0 and 1. This triangle&apos;s middle has u = %1, so whole turns bring its vertices to that side.</source>
        <translation>在接縫上，u 既是 0 也是 1。這個三角形中心的 u = %1，所以加減整圈，把頂點移到同一側。</translation>
    </message>
    <message>
        <source>The pole</source>
        <translation>極點</translation>
    </message>
    <message>
        <source>A vertex on the axis has no angle round it. Each triangle there gives it the mean u of the other two.</source>
        <translation>軸上的頂點沒有繞軸的角度。那裡的每個三角形都給它取另外兩個頂點 u 的平均值。</translation>
    </message>
    <message>
        <source>Between the four corners</source>
        <translation>四角之間</translation>
    </message>
    <message>
        <source>The mapping&apos;s unit square is stretched bilinearly to the corners in texture space, and takes A, B and C with it.</source>
        <translation>映射的單位正方形被雙線性地拉伸到紋理空間中的四個角，A、B、C 也隨之移動。</translation>
    </message>
    <message>
        <source>The texture coordinates</source>
        <translation>紋理座標</translation>
    </message>
    <message>
        <source>Each vertex has a place in the image, and the point&apos;s weights blend the three.</source>
        <translation>每個頂點在影像中都有一個位置，用該點的權重把三者混合。</translation>
    </message>
    <message>
        <source>The pixel&apos;s footprint</source>
        <translation>像素的足跡</translation>
    </message>
    <message>
        <source>The same is done one pixel to the right and one down. The two differences span the patch of texture that this pixel covers.</source>
        <translation>對右邊和下邊的相鄰像素做同樣的計算。兩個差值張成這個像素所覆蓋的那塊紋理。</translation>
    </message>
    <message>
        <source>Mipmap levels</source>
        <translation>Mipmap 層級</translation>
    </message>
    <message>
        <source>In level %1</source>
        <translation>第 %1 級中</translation>
    </message>
    <message>
        <source>Four texels</source>
        <translation>四個紋素</translation>
    </message>
    <message>
        <source>Colour T</source>
        <translation>顏色 T</translation>
    </message>
    <message>
        <source>Texel (%1, %2)</source>
        <translation>紋素 (%1, %2)</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>足跡</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Lit pixel</source>
        <translation>光照後的像素</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>鏡面反射</translation>
    </message>
    <message>
        <source>uvs holds each triangle&apos;s three (u, v), with the seam already mended. Interpolate them with perspective correction.</source>
        <translation>uvs 存放每個三角形的三組 (u, v)，接縫已修補。對它們做透視校正內插。</translation>
    </message>
    <message>
        <source>The texture&apos;s colour multiplies ka and kd.</source>
        <translation>紋理顏色乘到 ka 和 kd 上。</translation>
    </message>
    <message>
        <source>The height h is bump times the mean of the texture&apos;s channels; find ∂h/∂u and ∂h/∂v from look-ups one texel to either side. With the triangle&apos;s Pu = ∂P/∂u and Pv = ∂P/∂v, light with the unit vector along N − (∂h/∂u·(Pv × N) + ∂h/∂v·(N × Pu))/(N·(Pu × Pv)).</source>
        <translation>高度 h 為 bump 乘以紋理各通道的平均值；由兩側各一個紋素處的查詢求 ∂h/∂u 和 ∂h/∂v。設三角形的 Pu = ∂P/∂u、Pv = ∂P/∂v，用沿 N − (∂h/∂u·(Pv × N) + ∂h/∂v·(N × Pu))/(N·(Pu × Pv)) 的單位向量計算光照。</translation>
    </message>
    <message>
        <source>Is this part of the texture used?</source>
        <translation>紋理的這一部分用到了嗎？</translation>
    </message>
    <message>
        <source>Is this pixel covered?</source>
        <translation>這個像素被覆蓋了嗎？</translation>
    </message>
    <message>
        <source>Look up a texture of 4 × 4 texels with the bilinear filter. The tables show it upright. u runs right and v up, from 0 to 1 between its outer edges. The texel in column x and row y, from 0 at the top left, has its centre at (x, y).</source>
        <translation>用雙線性濾波查詢一張 4 × 4 紋素的紋理。各表按影像正立的方向排列。u 向右，v 向上，在影像的外邊緣之間從 0 變到 1。從左數第 x 個、從上數第 y 個紋素（均從 0 數起）的中心在 (x, y)。</translation>
    </message>
    <message>
        <source>The place (x, y) among the texels</source>
        <translation>在紋素之間的位置 (x, y)</translation>
    </message>
    <message>
        <source>The shares of the texels to its top left, top right, bottom left and bottom right</source>
        <translation>其左上、右上、左下、右下四個紋素的份額</translation>
    </message>
    <message>
        <source>The red value R there</source>
        <translation>該處的紅色值 R</translation>
    </message>
    <message>
        <source>The colour (R, G, B) there</source>
        <translation>該處的顏色 (R, G, B)</translation>
    </message>
    <message>
        <source>%1 Beyond each edge lies its mirror image: first fold u and v back into 0…1.</source>
        <translation>%1每條邊之外是它的映象：先把 u 和 v 折回 0…1。</translation>
    </message>
    <message>
        <source>%1 Beyond each edge it repeats: first bring u and v into 0…1.</source>
        <translation>%1紋理在每條邊之外重複：先把 u 和 v 移回 0…1。</translation>
    </message>
    <message>
        <source>A bilinear look-up</source>
        <translation>雙線性查詢</translation>
    </message>
    <message>
        <source>My texture is upside down</source>
        <translation>我的紋理上下顛倒</translation>
    </message>
    <message>
        <source>Find the image&apos;s row from 1 − v.</source>
        <translation>用 1 − v 求影像的列號。</translation>
    </message>
    <message>
        <source>My texture bends along the diagonal</source>
        <translation>我的紋理沿對角線彎折</translation>
    </message>
    <message>
        <source>Interpolate u/w, v/w and 1/w, then divide by the last.</source>
        <translation>對 u/w、v/w 和 1/w 內插，再除以最後一項。</translation>
    </message>
    <message>
        <source>A squashed stripe runs down my texture</source>
        <translation>我的紋理上有一道被擠壓的條紋</translation>
    </message>
    <message>
        <source>Duplicate the vertices on the seam, so that u runs on to 1 there.</source>
        <translation>複製接縫上的頂點，讓 u 在那裡繼續增大到 1。</translation>
    </message>
    <message>
        <source>My texture is slightly shifted</source>
        <translation>我的紋理有一點偏移</translation>
    </message>
    <message>
        <source>Subtract ½ from the texel coordinates before choosing the four neighbours.</source>
        <translation>先把紋素座標減去 ½，再選取四個相鄰紋素。</translation>
    </message>
    <message>
        <source>for each texel:</source>
        <translation>對每個紋素：</translation>
    </message>
    <message>
        <source>α, β, γ ← weights of (u, v)</source>
        <translation>α, β, γ ← (u, v) 的權重</translation>
    </message>
    <message>
        <source>if nearest so far:</source>
        <translation>若是目前最近的：</translation>
    </message>
    <message>
        <source>T ← the texel</source>
        <translation>T ← 該紋素</translation>
    </message>
    <message>
        <source>for each pixel:</source>
        <translation>對每個像素：</translation>
    </message>
    <message>
        <source>α, β, γ ← screen weights</source>
        <translation>α, β, γ ← 螢幕上的權重</translation>
    </message>
    <message>
        <source>u, v ← blend of A, B, C</source>
        <translation>u, v ← A、B、C 的加權和</translation>
    </message>
    <message>
        <source>Δx, Δy ← footprint</source>
        <translation>Δx, Δy ← 像素足跡</translation>
    </message>
    <message>
        <source>x, y ← place in texels</source>
        <translation>x, y ← 以紋素計的位置</translation>
    </message>
</context>
</TS>
