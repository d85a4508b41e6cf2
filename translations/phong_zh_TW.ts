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
        <source>true normal</source>
        <translation>真實法線</translation>
    </message>
    <message>
        <source>diffuse lobe</source>
        <translation>漫反射波瓣</translation>
    </message>
    <message>
        <source>specular lobe</source>
        <translation>鏡面反射波瓣</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>鏡面反射</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>kd + ka passes 1: under a full light, the side that faces it is cut off at white.</source>
        <translation>kd + ka 超過 1：在滿強度的光照下，迎光的一面會超出最大亮度而被截斷。</translation>
    </message>
    <message>
        <source>kd + ks passes 1: this surface can send out more light than falls on it.</source>
        <translation>kd + ks 超過 1：這個表面反射的光可能比入射的還多。</translation>
    </message>
    <message>
        <source>Drag P on to an object.</source>
        <translation>請把 P 拖到物體上。</translation>
    </message>
    <message>
        <source>Nothing is interpolated here. Choose Gouraud or Phong shading, and put P on a mesh.</source>
        <translation>這裡沒有內插。請選擇 Gouraud 或 Phong 著色，並把 P 放在網格上。</translation>
    </message>
    <message>
        <source>Phong lighting and shading</source>
        <translation>Phong 光照與著色</translation>
    </message>
    <message>
        <source>Phong lighting</source>
        <translation>Phong 光照</translation>
    </message>
    <message>
        <source>Normal not renormalised</source>
        <translation>法線未重新正規化</translation>
    </message>
    <message>
        <source>An interpolated normal is shorter than 1, so the light sags between the vertices.</source>
        <translation>內插得到的法線長度小於 1，因此頂點之間會變暗。</translation>
    </message>
    <message>
        <source>No inverse transpose</source>
        <translation>未用逆轉置矩陣</translation>
    </message>
    <message>
        <source>The model matrix tilts the normals of an unevenly scaled object the wrong way.</source>
        <translation>物體非均勻縮放時，模型矩陣會使法線偏向錯誤的方向。</translation>
    </message>
    <message>
        <source>Light vector reversed</source>
        <translation>光線向量方向相反</translation>
    </message>
    <message>
        <source>With L pointing away from the light, the far side is lit.</source>
        <translation>L 背向光源，被照亮的就成了背光面。</translation>
    </message>
    <message>
        <source>Highlight on the unlit side</source>
        <translation>背光面出現高光</translation>
    </message>
    <message>
        <source>R·V can be positive with the light behind the surface, so N·L must be tested too.</source>
        <translation>光源在表面背後時 R·V 仍可能為正，所以還必須檢查 N·L。</translation>
    </message>
    <message>
        <source>Dot product not clamped</source>
        <translation>內積未截斷</translation>
    </message>
    <message>
        <source>A negative N·L takes light away, and an even n turns a negative R·V into a highlight.</source>
        <translation>負的 N·L 會減去光，而偶數 n 會把負的 R·V 變成高光。</translation>
    </message>
    <message>
        <source>Of any length but zero. Setting it switches to the layout one-point.</source>
        <translation>長度任意，但不能為零。設定後會切換到 one-point 佈局。</translation>
    </message>
    <message>
        <source>Towards the light</source>
        <translation>指向光源的方向</translation>
    </message>
    <message>
        <source>Of any length but zero. It makes the selected light directional.</source>
        <translation>長度任意，但不能為零。所選光源會變為平行光。</translation>
    </message>
    <message>
        <source>Intensity Ip</source>
        <translation>光強 Ip</translation>
    </message>
    <message>
        <source>Of the selected light.</source>
        <translation>所選光源的光強。</translation>
    </message>
    <message>
        <source>Vectors and light</source>
        <translation>向量與光源</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>著色點</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Towards the eye</source>
        <translation>指向視點</translation>
    </message>
    <message>
        <source>Typed vectors</source>
        <translation>輸入的向量</translation>
    </message>
    <message>
        <source>Used only by the layout one-point.</source>
        <translation>僅用於 one-point 佈局。</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The pixel that is explained. Not used by the layout one-point.</source>
        <translation>要講解的像素。one-point 佈局不使用此項。</translation>
    </message>
    <message>
        <source>%1 It belongs to the selected object.</source>
        <translation>%1此項屬於所選物體。</translation>
    </message>
    <message>
        <source>Mesh density</source>
        <translation>網格密度</translation>
    </message>
    <message>
        <source>Sets the detail of every curved mesh. Not used by the layout one-point.</source>
        <translation>設定所有曲面網格的細分程度。one-point 佈局不使用此項。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>著色方式</translation>
    </message>
    <message>
        <source>Where a mesh is lit: once a face, at its vertices, or at every pixel. Not used by the layout one-point.</source>
        <translation>在何處計算網格的光照：逐面、逐頂點或逐像素。one-point 佈局不使用此項。</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高光模型</translation>
    </message>
    <message>
        <source>Phong measures it by R·V, and Blinn by N·H.</source>
        <translation>Phong 用 R·V 衡量高光，Blinn 用 N·H。</translation>
    </message>
    <message>
        <source>Blinn&apos;s exponent, times n</source>
        <translation>Blinn 指數（n 的倍數）</translation>
    </message>
    <message>
        <source>Used only by Blinn–Phong. At 4 its highlight is about the size of Phong&apos;s.</source>
        <translation>僅用於 Blinn–Phong。取 4 時，其高光與 Phong 的大小相近。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>佈局</translation>
    </message>
    <message>
        <source>The three terms</source>
        <translation>三個分量</translation>
    </message>
    <message>
        <source>The vectors at P</source>
        <translation>P 點的向量</translation>
    </message>
    <message>
        <source>One large picture</source>
        <translation>單幅大圖</translation>
    </message>
    <message>
        <source>Phong and Blinn–Phong</source>
        <translation>Phong 與 Blinn–Phong</translation>
    </message>
    <message>
        <source>Flat, Gouraud, Phong</source>
        <translation>平面、Gouraud、Phong</translation>
    </message>
    <message>
        <source>The triangle under P</source>
        <translation>P 所在的三角形</translation>
    </message>
    <message>
        <source>One point, typed</source>
        <translation>單點計算</translation>
    </message>
    <message>
        <source>In the layouts vectors and one-point.</source>
        <translation>用於 vectors 和 one-point 佈局。</translation>
    </message>
    <message>
        <source>Not used by the layout one-point.</source>
        <translation>one-point 佈局不使用此項。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>The layout one-point has no scanline, and plots the cosines in its place.</source>
        <translation>one-point 佈局沒有掃描線，改為繪製餘弦曲線。</translation>
    </message>
    <message>
        <source>Cosines</source>
        <translation>餘弦</translation>
    </message>
    <message>
        <source>Exponents</source>
        <translation>指數</translation>
    </message>
    <message>
        <source>Scanline</source>
        <translation>掃描線</translation>
    </message>
    <message>
        <source>The reflection lobe</source>
        <translation>反射波瓣</translation>
    </message>
    <message>
        <source>Both R and H</source>
        <translation>同時顯示 R 和 H</translation>
    </message>
    <message>
        <source>Triangle edges</source>
        <translation>三角形的邊</translation>
    </message>
    <message>
        <source>Of meshes of up to 2,000 triangles. Not used by the layout one-point.</source>
        <translation>限於不超過 2000 個三角形的網格。one-point 佈局不使用此項。</translation>
    </message>
    <message>
        <source>Each object&apos;s n</source>
        <translation>各物體的 n</translation>
    </message>
    <message>
        <source>The ambient term</source>
        <translation>環境光項</translation>
    </message>
    <message>
        <source>The diffuse term</source>
        <translation>漫反射項</translation>
    </message>
    <message>
        <source>The specular term</source>
        <translation>鏡面反射項</translation>
    </message>
    <message>
        <source>Encode as sRGB</source>
        <translation>按 sRGB 編碼</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>特寫</translation>
    </message>
    <message>
        <source>Where the vectors are seen from; null faces the plane of N and L.</source>
        <translation>觀察向量的位置；null 表示正對 N 與 L 所在的平面。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>%1 for n = 1, 5, 20, 200; yours is ½ at %2°</source>
        <translation>n = 1、5、20、200 時的 %1；目前曲線在 %2° 處降到 ½</translation>
    </message>
    <message>
        <source>By angle, n = %1</source>
        <translation>隨角度變化，n = %1</translation>
    </message>
    <message>
        <source>Mean RGB along row %1</source>
        <translation>第 %1 行的 RGB 平均值</translation>
    </message>
    <message>
        <source>Three terms</source>
        <translation>三個分量</translation>
    </message>
    <message>
        <source>Drag P or the light, then orbit the view. Which term alone follows the eye?</source>
        <translation>拖曳 P 或光源，再旋轉視角。只有哪一項隨視點變化？</translation>
    </message>
    <message>
        <source>N, L, R, V and H</source>
        <translation>N、L、R、V 和 H</translation>
    </message>
    <message>
        <source>Drag P into the highlight. What happens to the angle between R and V?</source>
        <translation>把 P 拖進高光。R 與 V 的夾角怎樣變化？</translation>
    </message>
    <message>
        <source>Type an exercise&apos;s vectors, or drag the tips of N, L and V.</source>
        <translation>輸入習題中的向量，或拖曳 N、L、V 的端點。</translation>
    </message>
    <message>
        <source>The unlit side</source>
        <translation>背光的一面</translation>
    </message>
    <message>
        <source>The light is behind, yet R·V is positive. Switch on “Highlight on the unlit side”.</source>
        <translation>光源在背後，R·V 卻為正。試試開啟「背光面出現高光」。</translation>
    </message>
    <message>
        <source>Shininess, 1 to 2000</source>
        <translation>高光指數：1 到 2000</translation>
    </message>
    <message>
        <source>Click a ball and slide n. How much larger must n be to halve the highlight?</source>
        <translation>按一下一個球並調節 n。要讓高光縮小一半，n 要變為幾倍？</translation>
    </message>
    <message>
        <source>Three coloured lights</source>
        <translation>三個彩色光源</translation>
    </message>
    <message>
        <source>The ball is white. Drag the lights together until its highlight is white too.</source>
        <translation>球是白色的。把光源拖到一起，直到高光也變成白色。</translation>
    </message>
    <message>
        <source>The highlight&apos;s colour</source>
        <translation>高光的顏色</translation>
    </message>
    <message>
        <source>The red ball scatters no green light. Why is its highlight green all the same?</source>
        <translation>紅球不漫反射綠光，為什麼它的高光仍是綠色的？</translation>
    </message>
    <message>
        <source>Too bright</source>
        <translation>過亮</translation>
    </message>
    <message>
        <source>Lower kd until the notes go. Where does the ball&apos;s shape come back?</source>
        <translation>降低 kd，直到提示消失。球的哪些部位恢復了立體感？</translation>
    </message>
    <message>
        <source>Raise Blinn&apos;s exponent to 4 times n. The balls match now; why not the floors?</source>
        <translation>把 Blinn 指數調到 n 的 4 倍。兩個球一致了，地面為什麼不一致？</translation>
    </message>
    <message>
        <source>Gouraud has lost the highlight. Raise the mesh density until it comes back.</source>
        <translation>Gouraud 著色丟失了高光。提高網格密度，直到高光重新出現。</translation>
    </message>
    <message>
        <source>Gouraud: along a scanline</source>
        <translation>Gouraud：沿掃描線內插</translation>
    </message>
    <message>
        <source>Drag P about its triangle. Can it be brighter than all three vertices?</source>
        <translation>在三角形內拖曳 P。它能比三個頂點都亮嗎？</translation>
    </message>
    <message>
        <source>Phong: along a scanline</source>
        <translation>Phong：沿掃描線內插</translation>
    </message>
    <message>
        <source>How long is the interpolated normal? Switch on “Normal not renormalised”.</source>
        <translation>內插得到的法線有多長？試試開啟「法線未重新正規化」。</translation>
    </message>
    <message>
        <source>A stretched ball</source>
        <translation>拉伸的球</translation>
    </message>
    <message>
        <source>Switch on “No inverse transpose”. Is N still perpendicular to the surface?</source>
        <translation>開啟「未用逆轉置矩陣」。N 還垂直於表面嗎？</translation>
    </message>
    <message>
        <source>No surface here</source>
        <translation>此處沒有表面</translation>
    </message>
    <message>
        <source>This pixel shows the background, so there is nothing to light. Drag P on to an object.</source>
        <translation>這個像素顯示的是背景，無需計算光照。請把 P 拖到物體上。</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>The point at pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 處的點</translation>
    </message>
    <message>
        <source>The nearest surface along this pixel&apos;s line of sight belongs to “%1”.</source>
        <translation>沿這個像素的視線，最近的表面屬於「%1」。</translation>
    </message>
    <message>
        <source>The vertices&apos; normals, in the world</source>
        <translation>世界空間中的頂點法線</translation>
    </message>
    <message>
        <source>The inverse transpose keeps a normal perpendicular to a stretched surface. B and C go as A does.</source>
        <translation>逆轉置矩陣使法線始終垂直於拉伸後的表面。B 和 C 的演算法與 A 相同。</translation>
    </message>
    <message>
        <source>The model matrix stretches a normal along with the surface, which tilts it the wrong way.</source>
        <translation>模型矩陣把法線隨表面一起拉伸，使它偏向錯誤的方向。</translation>
    </message>
    <message>
        <source>One point for the whole face</source>
        <translation>整個面只算一個點</translation>
    </message>
    <message>
        <source>Flat shading lights the centroid, with the face&apos;s own normal, and fills the triangle with that.</source>
        <translation>平面著色用面法線計算重心處的光照，再用該顏色填滿三角形。</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>沒有方向</translation>
    </message>
    <message>
        <source>Unit vectors first</source>
        <translation>先化為單位向量</translation>
    </message>
    <message>
        <source>A dot product is a cosine only between unit vectors, so each is divided by its length.</source>
        <translation>只有單位向量的內積才是餘弦，所以每個向量都要除以自己的長度。</translation>
    </message>
    <message>
        <source>not normalised</source>
        <translation>未正規化</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>方向相反</translation>
    </message>
    <message>
        <source>The diffuse terms of all the lights</source>
        <translation>所有光源的漫反射</translation>
    </message>
    <message>
        <source>The highlights of all the lights</source>
        <translation>所有光源的高光</translation>
    </message>
    <message>
        <source>Lights do not affect each other, so their terms simply add, channel by channel.</source>
        <translation>光源互不影響，所以各項按通道直接相加。</translation>
    </message>
    <message>
        <source>Where ks is grey, each highlight keeps the colour of its own light.</source>
        <translation>只要 ks 是灰色的，每個高光就保持其光源的顏色。</translation>
    </message>
    <message>
        <source>The whole formula</source>
        <translation>完整的公式</translation>
    </message>
    <message>
        <source>The light is behind the surface, so N·L counts as 0.</source>
        <translation>光源在表面背後，所以 N·L 按 0 計。</translation>
    </message>
    <message>
        <source>The highlight&apos;s cosine is negative, so it counts as 0.</source>
        <translation>高光項的餘弦為負，所以按 0 計。</translation>
    </message>
    <message>
        <source>Ambient light, plus the light&apos;s intensity times a diffuse and a specular share.</source>
        <translation>環境光，加上光強乘以漫反射與鏡面反射兩份之和。</translation>
    </message>
    <message>
        <source>Phong beside Blinn–Phong</source>
        <translation>對比 Phong 與 Blinn–Phong</translation>
    </message>
    <message>
        <source>In the plane of N and L, φ is half of α, so the same n stretches Blinn&apos;s highlight further that way.</source>
        <translation>在 N 與 L 所在的平面內，φ 是 α 的一半，所以 n 相同時 Blinn 的高光沿該方向延伸得更遠。</translation>
    </message>
    <message>
        <source>One pixel, three ways</source>
        <translation>一個像素，三種著色</translation>
    </message>
    <message>
        <source>The formula is the same; it is worked once a face, at the vertices, or at every pixel.</source>
        <translation>公式相同，區別只在於逐面、逐頂點還是逐像素計算。</translation>
    </message>
    <message>
        <source>An exact sphere has no triangles, so it is always lit at every pixel.</source>
        <translation>精確球面沒有三角形，所以總是逐像素計算光照。</translation>
    </message>
    <message>
        <source>Vertex %1: %2</source>
        <translation>頂點 %1：%2</translation>
    </message>
    <message>
        <source>P, enlarged</source>
        <translation>P（放大圖）</translation>
    </message>
    <message>
        <source>how far</source>
        <translation>位置比例</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre lies a share s of the way from the left end to the right.</source>
        <translation>像素中心位於從左端到右端比例為 s 的位置。</translation>
    </message>
    <message>
        <source>The scanline through the pixel&apos;s centre cuts this edge a share s of the way down.</source>
        <translation>經過像素中心的掃描線，在這條邊自上而下比例為 s 處與它相交。</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>透視校正</translation>
    </message>
    <message>
        <source>Far things shrink, so s on the screen is t on the surface; q = 1/w is linear on the screen.</source>
        <translation>近大遠小，所以螢幕上的比例 s 對應表面上的比例 t；q = 1/w 在螢幕上是線性的。</translation>
    </message>
    <message>
        <source>Gouraud shading mixes the intensities at the edge&apos;s two ends.</source>
        <translation>Gouraud 著色對這條邊兩端的光強進行內插。</translation>
    </message>
    <message>
        <source>Phong shading mixes the normals at the edge&apos;s two ends.</source>
        <translation>Phong 著色對這條邊兩端的法線進行內插。</translation>
    </message>
    <message>
        <source>A mix is never brighter than its ends, so a highlight between the vertices is lost.</source>
        <translation>內插結果不會比兩端更亮，所以頂點之間的高光會丟失。</translation>
    </message>
    <message>
        <source>A mix of unit vectors is shorter than 1, so it must be normalised again.</source>
        <translation>單位向量的內插結果長度小於 1，所以必須重新正規化。</translation>
    </message>
    <message>
        <source>the intensity</source>
        <translation>光強</translation>
    </message>
    <message>
        <source>the normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Down the left edge</source>
        <translation>沿左邊向下</translation>
    </message>
    <message>
        <source>Down the right edge</source>
        <translation>沿右邊向下</translation>
    </message>
    <message>
        <source>Across the scanline</source>
        <translation>沿掃描線</translation>
    </message>
    <message>
        <source>The same, by barycentric weights</source>
        <translation>用重心座標得到相同結果</translation>
    </message>
    <message>
        <source>The triangle was clipped, so A, B and C are the corners of the piece that holds P.</source>
        <translation>三角形經過了裁剪，所以 A、B、C 是 P 所在那一塊的頂點。</translation>
    </message>
    <message>
        <source>Three mixes of two values are one mix of three, which is how the picture was drawn.</source>
        <translation>三次兩點內插等於一次三點內插，影像正是用後者繪製的。</translation>
    </message>
    <message>
        <source>as along the scanline</source>
        <translation>與掃描線的結果相同</translation>
    </message>
    <message>
        <source>differs by rounding</source>
        <translation>因舍入而不同</translation>
    </message>
    <message>
        <source>The intensity between the vertices</source>
        <translation>頂點之間的光強</translation>
    </message>
    <message>
        <source>The normal between the vertices</source>
        <translation>頂點之間的法線</translation>
    </message>
    <message>
        <source>The values at the triangle&apos;s vertices are mixed by P&apos;s barycentric weights.</source>
        <translation>用 P 的重心座標對三角形各頂點的值進行內插。</translation>
    </message>
    <message>
        <source>A texture as kd</source>
        <translation>用紋理作 kd</translation>
    </message>
    <message>
        <source>The marble colours the ambient and diffuse terms. Why not the highlight?</source>
        <translation>大理石紋給環境光項和漫反射項上了色。為什麼高光沒有？</translation>
    </message>
    <message>
        <source>Light a point by Phong&apos;s formula. N, V and L are the unit vectors along the normal m, the direction v to the eye and the direction s to a light; R is L mirrored about N. A light with N·L ≤ 0 adds nothing. Colours multiply (∘) channel by channel.</source>
        <translation>用 Phong 公式計算一點的光照。N、V、L 分別是沿法線 m、指向眼睛的方向 v、指向光源的方向 s 的單位向量；R 是 L 關於 N 的鏡像。N·L ≤ 0 的光源沒有貢獻。顏色逐通道相乘（∘）。</translation>
    </message>
    <message>
        <source>%1 for light 1, then for light 2</source>
        <translation>依次寫出光源 1 和光源 2 的 %1</translation>
    </message>
    <message>
        <source>Phong colour at a point</source>
        <translation>一點的 Phong 顏色</translation>
    </message>
    <message>
        <source>Highlights fade between the vertices</source>
        <translation>高光在頂點之間變暗</translation>
    </message>
    <message>
        <source>Normalise the interpolated normal at every pixel.</source>
        <translation>在每個像素處把內插得到的法線正規化。</translation>
    </message>
    <message>
        <source>Lighting goes wrong when I stretch an object</source>
        <translation>拉伸物體後光照不對</translation>
    </message>
    <message>
        <source>Transform normals by the inverse transpose of the model matrix.</source>
        <translation>用模型矩陣的逆轉置來變換法線。</translation>
    </message>
    <message>
        <source>The wrong side is lit, and the front is dark</source>
        <translation>亮的是背光面，迎光面卻是暗的</translation>
    </message>
    <message>
        <source>Take L from the point to the light: the light&apos;s position minus the point.</source>
        <translation>讓 L 從該點指向光源，即光源位置減去該點。</translation>
    </message>
    <message>
        <source>A highlight shines on the dark side</source>
        <translation>暗面上出現了高光</translation>
    </message>
    <message>
        <source>Add the specular term only where N·L &gt; 0.</source>
        <translation>只在 N·L &gt; 0 處加上鏡面反射項。</translation>
    </message>
    <message>
        <source>The dark side is blacker than the ambient light</source>
        <translation>暗面比環境光還黑</translation>
    </message>
    <message>
        <source>Use max(0, N·L) and max(0, R·V).</source>
        <translation>使用 max(0, N·L) 和 max(0, R·V)。</translation>
    </message>
    <message>
        <source>P ← surface at the pixel</source>
        <translation>P ← 像素處的表面點</translation>
    </message>
    <message>
        <source>P, normal ← those of the face</source>
        <translation>P, normal ← 取自該面</translation>
    </message>
    <message>
        <source>at each vertex:</source>
        <translation>在每個頂點：</translation>
    </message>
    <message>
        <source>%1 ← mix of A, B, C</source>
        <translation>%1 ← A、B、C 的混合</translation>
    </message>
    <message>
        <source>left ← down the left edge</source>
        <translation>left ← 沿左邊向下</translation>
    </message>
    <message>
        <source>right ← down the right edge</source>
        <translation>right ← 沿右邊向下</translation>
    </message>
    <message>
        <source>%1 ← across, left to right</source>
        <translation>%1 ← 從左到右橫穿</translation>
    </message>
</context>
</TS>
