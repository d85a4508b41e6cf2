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
        <source>bytes</source>
        <translation>位元組</translation>
    </message>
    <message>
        <source>Clear the buffers</source>
        <translation>清除緩衝</translation>
    </message>
    <message>
        <source>Every pixel starts with the background and the farthest depth, %1, which any surface beats.</source>
        <translation>每個像素起初都是背景色和最遠深度 %1，任何表面都比它近。</translation>
    </message>
    <message>
        <source>Every pixel starts at the nearest depth, %1, which suits only the reversed test.</source>
        <translation>每個像素起初都是最近深度 %1，這隻適合反向的測試。</translation>
    </message>
    <message>
        <source>Colour buffer</source>
        <translation>顏色緩衝</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度緩衝</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>繪製%1</translation>
    </message>
    <message>
        <source>pixels to test</source>
        <translation>待測像素數</translation>
    </message>
    <message>
        <source>An exact sphere has no triangles: each pixel in its box solves for its own depth.</source>
        <translation>精確球面沒有三角形：包圍盒內的每個像素各自求解深度。</translation>
    </message>
    <message>
        <source>It lies wholly outside the view, so clipping leaves nothing.</source>
        <translation>它完全在視野之外，裁剪後什麼也不剩。</translation>
    </message>
    <message>
        <source>Its winding says that it is culled, so no pixel is visited.</source>
        <translation>按繞向判斷它應被剔除，因此不訪問任何像素。</translation>
    </message>
    <message>
        <source>Its box holds no pixel&apos;s centre, so it draws nothing.</source>
        <translation>它的包圍盒不含任何像素中心，因此什麼也不畫。</translation>
    </message>
    <message>
        <source>Clipping cuts it first. Each pixel that the rest covers takes the depth test.</source>
        <translation>先對它裁剪，剩餘部分覆蓋的每個像素都要做深度測試。</translation>
    </message>
    <message>
        <source>Each pixel that it covers takes the depth test, whatever was drawn before.</source>
        <translation>無論之前畫過什麼，它覆蓋的每個像素都要做深度測試。</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>M places the unit sphere, and each pixel keeps it only where it is the nearest so far.</source>
        <translation>M 放置單位球面，每個像素只在它是目前最近的表面時才保留它。</translation>
    </message>
    <message>
        <source>M places its %1 triangles, and each pixel keeps them only where they are the nearest so far.</source>
        <translation>M 放置它的 %1 個三角形，每個像素只在它們是目前最近的表面時才保留。</translation>
    </message>
    <message>
        <source>The history of pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 的歷史</translation>
    </message>
    <message>
        <source>We go back to the cleared buffers, and follow only what lies over this pixel&apos;s centre S.</source>
        <translation>回到剛清空的緩衝區，只追蹤蓋住該像素中心 S 的圖元。</translation>
    </message>
    <message>
        <source>8 or more fragments</source>
        <translation>8 個及以上片元</translation>
    </message>
    <message>
        <source>a colour for each triangle</source>
        <translation>每個三角形一種顏色</translation>
    </message>
    <message>
        <source>%1 of %2 primitives drawn</source>
        <translation>已繪製 %1 / %2 個圖元</translation>
    </message>
    <message>
        <source>%1×%2 pixels: colour %3 + depth %4 = %5 %6</source>
        <translation>%1×%2 像素：顏色 %3 + 深度 %4 = %5 %6</translation>
    </message>
    <message>
        <source>Pixel (%1, %2)</source>
        <translation>像素 (%1, %2)</translation>
    </message>
    <message>
        <source>into the world</source>
        <translation>變換到世界空間</translation>
    </message>
    <message>
        <source>The model matrix M scales, turns and moves the vertices A, B and C, one in each column.</source>
        <translation>模型矩陣 M 縮放、旋轉並平移頂點 A、B、C，每個直行是一個頂點。</translation>
    </message>
    <message>
        <source>into view space</source>
        <translation>變換到觀察空間</translation>
    </message>
    <message>
        <source>The view matrix V puts the eye at the origin, looking down −z.</source>
        <translation>觀察矩陣 V 把視點移到原點，並朝向 −z。</translation>
    </message>
    <message>
        <source>into clip space</source>
        <translation>變換到裁剪空間</translation>
    </message>
    <message>
        <source>The projection matrix P leaves each vertex&apos;s distance in w, the last row.</source>
        <translation>投影矩陣 P 把各頂點的距離留在 w 中，即最後一列。</translation>
    </message>
    <message>
        <source>The projection matrix P scales the view&apos;s box to −1…1, and w stays 1.</source>
        <translation>投影矩陣 P 把視景體縮放到 −1…1，w 保持為 1。</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>before the near plane</source>
        <translation>在近平面之前</translation>
    </message>
    <message>
        <source>beyond the far plane</source>
        <translation>在遠平面之外</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在內部</translation>
    </message>
    <message>
        <source>It should be cut at the near plane, but here it goes on with that vertex.</source>
        <translation>本應在近平面處裁剪，這裡卻帶著那個頂點繼續處理。</translation>
    </message>
    <message>
        <source>It is cut to %1 corners, and the piece over our pixel is ABC from here on.</source>
        <translation>它被裁成 %1 邊形，此後 ABC 指蓋住該像素的那一片。</translation>
    </message>
    <message>
        <source>Every vertex has −w ≤ z ≤ w, between the near and far planes, so nothing is cut.</source>
        <translation>每個頂點都滿足 −w ≤ z ≤ w，位於遠近平面之間，因此無需裁剪。</translation>
    </message>
    <message>
        <source>divide by w</source>
        <translation>除以 w</translation>
    </message>
    <message>
        <source>Dividing by w makes far things small, and brings the view to −1…1 on every axis.</source>
        <translation>除以 w 使遠處的物體變小，並把視景體的各軸都化為 −1…1。</translation>
    </message>
    <message>
        <source>With no perspective w is 1, and the division changes nothing.</source>
        <translation>沒有透視時 w 為 1，相除不改變任何值。</translation>
    </message>
    <message>
        <source>onto the screen</source>
        <translation>變換到螢幕</translation>
    </message>
    <message>
        <source>For A, B and C in turn, −1…1 becomes pixels, with y running down, and a depth d from 0 to 1.</source>
        <translation>依次對 A、B、C，把 −1…1 化為像素座標（y 向下）和 0 到 1 的深度 d。</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>culling</source>
        <translation>面剔除</translation>
    </message>
    <message>
        <source>The object is mirrored, so its fronts run clockwise and have a positive area.</source>
        <translation>物體被映象了，所以正面為順時針，面積為正。</translation>
    </message>
    <message>
        <source>With y down a front has a negative area. The corners are snapped to 1/256 pixel.</source>
        <translation>y 向下時正面的面積為負。各頂點已對齊到 1/256 像素。</translation>
    </message>
    <message>
        <source>%1, culled</source>
        <translation>%1，剔除</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1，保留</translation>
    </message>
    <message>
        <source>coverage</source>
        <translation>覆蓋測試</translation>
    </message>
    <message>
        <source>S lies on an edge, and the top-left rule gives it to this triangle.</source>
        <translation>S 恰在邊上，按左上規則歸這個三角形。</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Each weight is the opposite edge&apos;s function, over twice the area.</source>
        <translation>每個權重等於對邊的邊函數除以兩倍面積。</translation>
    </message>
    <message>
        <source>Each weight is the opposite edge&apos;s function over twice the area, now from the unsnapped corners.</source>
        <translation>每個權重等於對邊的邊函數除以兩倍面積，這裡改用未對齊的頂點。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>After the division by w, depth is linear on the screen, so the plain weights serve.</source>
        <translation>除以 w 之後，深度在螢幕上是線性的，直接用螢幕權重即可。</translation>
    </message>
    <message>
        <source>Depth says how far 1/t lies between the near plane&apos;s and the far plane&apos;s.</source>
        <translation>深度表示 1/t 在近平面與遠平面的對應值之間所處的位置。</translation>
    </message>
    <message>
        <source>Depth says how far t lies between the near and far planes.</source>
        <translation>深度表示 t 在近平面與遠平面之間所處的位置。</translation>
    </message>
    <message>
        <source>in %1 bits</source>
        <translation>存為 %1 位元</translation>
    </message>
    <message>
        <source>the depth test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>There is no test, so this fragment paints over whatever was there.</source>
        <translation>沒有測試，所以這個片元直接蓋掉原有內容。</translation>
    </message>
    <message>
        <source>The buffer cannot tell the two depths apart, so the first stays, nearer or not.</source>
        <translation>緩衝區分不清這兩個深度，所以無論誰更近，都保留先到的。</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round, so the farther of the two is kept.</source>
        <translation>比較方向反了，所以保留的是兩者中較遠的。</translation>
    </message>
    <message>
        <source>The fragment is nearer than what the buffer holds, so it takes the pixel.</source>
        <translation>該片元比緩衝區中的更近，所以它佔據這個像素。</translation>
    </message>
    <message>
        <source>Something nearer was drawn here before, so the fragment is thrown away.</source>
        <translation>這裡之前畫過更近的表面，所以該片元被丟棄。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通過</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>不相交</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 項</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>水平與垂直位置，從左上角的 0 開始。</translation>
    </message>
    <message>
        <source>World x, y</source>
        <translation>世界座標 x, y</translation>
    </message>
    <message>
        <source>Chooses the pixel by its place in the world.</source>
        <translation>按世界座標選擇像素。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>講解方式</translation>
    </message>
    <message>
        <source>Both tell of the same replay of the pixel.</source>
        <translation>兩種方式講的是該像素的同一次重放。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>管線</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>筆算</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步長</translation>
    </message>
    <message>
        <source>How the picture is drawn before the pixel&apos;s history.</source>
        <translation>在講像素的歷史之前如何繪製圖像。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>See the camera from outside</source>
        <translation>從外部觀察相機</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位元數</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>遠平面</translation>
    </message>
    <message>
        <source>Nearer means</source>
        <translation>「更近」是指</translation>
    </message>
    <message>
        <source>Which end of the depth range is the viewer&apos;s.</source>
        <translation>深度範圍的哪一端靠近觀察者。</translation>
    </message>
    <message>
        <source>Smaller z</source>
        <translation>z 更小</translation>
    </message>
    <message>
        <source>Larger z</source>
        <translation>z 更大</translation>
    </message>
    <message>
        <source>Cull back faces</source>
        <translation>剔除背面</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Sets all three scales of the selected object.</source>
        <translation>同時設定所選物體的三個縮放係數。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>The selected box&apos;s least x, y and z.</source>
        <translation>所選長方體最小的 x、y、z。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>The selected box&apos;s greatest x, y and z.</source>
        <translation>所選長方體最大的 x、y、z。</translation>
    </message>
    <message>
        <source>Fit the camera to the objects</source>
        <translation>讓相機適應物體</translation>
    </message>
    <message>
        <source>Give it to every object</source>
        <translation>套用到所有物體</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Precision over distance</source>
        <translation>精度隨距離的變化</translation>
    </message>
    <message>
        <source>Depth over distance</source>
        <translation>深度隨距離的變化</translation>
    </message>
    <message>
        <source>Depth along the row</source>
        <translation>沿該列的深度</translation>
    </message>
    <message>
        <source>Small pictures of all buffers</source>
        <translation>各緩衝區的縮圖</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>The camera that looks on from outside; null fits the frustum.</source>
        <translation>從外部觀察所用的相機；null 表示自動適應視錐體。</translation>
    </message>
    <message>
        <source>A scene in the Z-buffer</source>
        <translation>Z 緩衝中的場景</translation>
    </message>
    <message>
        <source>Z-buffer scene</source>
        <translation>Z 緩衝場景</translation>
    </message>
    <message>
        <source>No near-plane clipping</source>
        <translation>不做近平面裁剪</translation>
    </message>
    <message>
        <source>A vertex behind the eye is divided by a negative w, and lands mirrored.</source>
        <translation>視點後方的頂點被除以負的 w，落到了映象的位置。</translation>
    </message>
    <message>
        <source>Reversed culling</source>
        <translation>剔除方向反了</translation>
    </message>
    <message>
        <source>The front faces are thrown away, so each object shows the inside of its far side.</source>
        <translation>正面被丟棄，於是每個物體露出的是遠側的內壁。</translation>
    </message>
    <message>
        <source>Reversed depth test</source>
        <translation>深度測試反了</translation>
    </message>
    <message>
        <source>The test and the cleared value are the wrong way round, so the farthest fragment wins.</source>
        <translation>比較方向和清空值都反了，於是最遠的片元勝出。</translation>
    </message>
    <message>
        <source>Painter&apos;s order</source>
        <translation>畫家順序</translation>
    </message>
    <message>
        <source>With no depth test the last triangle drawn wins, however far away it is.</source>
        <translation>沒有深度測試，最後畫的三角形不論多遠都會勝出。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>著色方式</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>重複繪製</translation>
    </message>
    <message>
        <source>Triangle id</source>
        <translation>三角形編號</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮點</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>its equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>A sphere is the points at distance r from its centre C.</source>
        <translation>球面是到球心 C 的距離為 r 的所有點。</translation>
    </message>
    <message>
        <source>A box has six faces: on each, one coordinate is at a bound and the other two lie within theirs.</source>
        <translation>長方體有六個面：每個面上，一個座標取邊界值，另兩個在各自範圍內。</translation>
    </message>
    <message>
        <source>An ellipsoid is the unit sphere, placed by its model matrix M.</source>
        <translation>橢球面是由模型矩陣 M 放置的單位球面。</translation>
    </message>
    <message>
        <source>It is %1 triangles placed by M, each in the plane through its vertex A with normal n.</source>
        <translation>它由 M 放置的 %1 個三角形組成，各自位於過頂點 A、法線為 n 的平面上。</translation>
    </message>
    <message>
        <source>The sight line of pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 的視線</translation>
    </message>
    <message>
        <source>The pixel shows the first surface along this line; t is the distance in front of the camera.</source>
        <translation>像素顯示沿這條線遇到的第一個表面；t 是在相機前方的距離。</translation>
    </message>
    <message>
        <source>The view is orthographic down −z, so the pixel fixes x and y, and only z is left to find.</source>
        <translation>沿 −z 正交投影，所以像素確定了 x 和 y，只需再求 z。</translation>
    </message>
    <message>
        <source>No real number has a negative square, so the line misses this sphere.</source>
        <translation>實數的平方不會為負，所以視線與這個球面不相交。</translation>
    </message>
    <message>
        <source>The line meets the sphere, but clipping or culling leaves neither root.</source>
        <translation>視線與球面相交，但兩個根都被裁剪或剔除了。</translation>
    </message>
    <message>
        <source>The two roots are one: the line just touches the sphere.</source>
        <translation>兩根相等：視線恰與球面相切。</translation>
    </message>
    <message>
        <source>The line goes in and comes out, and the root nearer to the eye is the one that can be seen.</source>
        <translation>視線穿入又穿出，離視點較近的根才是可見的。</translation>
    </message>
    <message>
        <source>The nearer root is clipped or culled, so the inside of the far half is seen.</source>
        <translation>較近的根被裁剪或剔除，所以看到的是遠半球的內壁。</translation>
    </message>
    <message>
        <source>the roots</source>
        <translation>求根</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>相交</translation>
    </message>
    <message>
        <source>the line in its equation</source>
        <translation>把視線代入方程</translation>
    </message>
    <message>
        <source>M⁻¹ takes the sight line to O′ + tD′ beside the unit sphere, which gives at² + bt + c = 0.</source>
        <translation>M⁻¹ 把視線變為單位球面空間中的 O′ + tD′，代入得 at² + bt + c = 0。</translation>
    </message>
    <message>
        <source>x and y are within the box&apos;s bounds, so the line crosses its faces of constant z.</source>
        <translation>x 和 y 都在長方體的範圍內，所以視線穿過 z 為常數的面。</translation>
    </message>
    <message>
        <source>The line can meet the box only if both x and y are within its bounds, so it misses.</source>
        <translation>只有 x 和 y 都在範圍內，視線才會碰到長方體，所以不相交。</translation>
    </message>
    <message>
        <source>The line runs down a right or bottom side, which the top-left rule leaves out of the box.</source>
        <translation>視線恰好沿著右側面或下側面，按左上規則不算在長方體內。</translation>
    </message>
    <message>
        <source>The line crosses the box, but clipping or culling leaves neither face.</source>
        <translation>視線穿過長方體，但兩個面都被裁剪或剔除了。</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>求根</translation>
    </message>
    <message>
        <source>The pixel lies in this triangle, so P(t) goes into its plane&apos;s equation, n·(P − A) = 0.</source>
        <translation>像素在這個三角形內，所以把 P(t) 代入它的平面方程 n·(P − A) = 0。</translation>
    </message>
    <message>
        <source>Of its %1 triangles, none that is drawn lies over the pixel.</source>
        <translation>它的 %1 個三角形中，畫出的都沒有蓋住該像素。</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>根的個數</translation>
    </message>
    <message>
        <source>The eye looks down from above, so the Z-buffer keeps the largest z.</source>
        <translation>視點從 +z 方向看過來，所以 Z 緩衝保留最大的 z。</translation>
    </message>
    <message>
        <source>The Z-buffer keeps the root nearest to the eye, which has the smallest t.</source>
        <translation>Z 緩衝保留離視點最近的根，即 t 最小的那個。</translation>
    </message>
    <message>
        <source>The buffer has too few bits to tell the roots apart, so a farther one has stayed.</source>
        <translation>緩衝區位數太少，分不清這些根，所以較遠的一個留了下來。</translation>
    </message>
    <message>
        <source>The nearest root should win, but this depth test keeps another.</source>
        <translation>本應是最近的根勝出，但這種深度測試保留了另一個。</translation>
    </message>
    <message>
        <source>The nearest point: %1</source>
        <translation>最近點：%1</translation>
    </message>
    <message>
        <source>one depth step</source>
        <translation>一級深度</translation>
    </message>
    <message>
        <source>gap at the pixel</source>
        <translation>該像素處的間距</translation>
    </message>
    <message>
        <source>z along the line y = %1</source>
        <translation>直線 y = %1 上的 z</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 列上的深度</translation>
    </message>
    <message>
        <source>Every pixel explained</source>
        <translation>講清每個像素</translation>
    </message>
    <message>
        <source>Exam: two spheres and a cube</source>
        <translation>考題：兩球一立方體</translation>
    </message>
    <message>
        <source>Work out the colour at the marked (x, y), then step from the start to check.</source>
        <translation>先算出所標 (x, y) 處的顏色，再從頭逐步核對。</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>深度緩衝</translation>
    </message>
    <message>
        <source>Bring the near plane towards 0. Where on the curve does the scene end up?</source>
        <translation>把近平面移向 0。場景落到了曲線的哪一段？</translation>
    </message>
    <message>
        <source>Overdraw and culling</source>
        <translation>重複繪製與剔除</translation>
    </message>
    <message>
        <source>Switch on “Cull back faces”. How many fragments does each pixel save?</source>
        <translation>開啟「剔除背面」。每個像素省下了多少片元？</translation>
    </message>
    <message>
        <source>Which triangle won</source>
        <translation>哪個三角形勝出</translation>
    </message>
    <message>
        <source>Scroll to zoom in on an edge. Does any pixel belong to two triangles, or none?</source>
        <translation>滾動滾輪放大一條邊。有像素同屬兩個三角形，或不屬於任何一個嗎？</translation>
    </message>
    <message>
        <source>Weights as colours</source>
        <translation>用顏色表示權重</translation>
    </message>
    <message>
        <source>Drag the cursor to a red corner. Which weight comes close to 1?</source>
        <translation>把游標拖到紅色的角上。哪個權重接近 1？</translation>
    </message>
    <message>
        <source>A screen of 60×40</source>
        <translation>60×40 的螢幕</translation>
    </message>
    <message>
        <source>Move the cursor across an outline. At which pixel does the winner change?</source>
        <translation>讓游標越過一條輪廓線。勝出者在哪個像素處改變？</translation>
    </message>
    <message>
        <source>The camera from outside</source>
        <translation>從外部看相機</translation>
    </message>
    <message>
        <source>Drag the near and far planes through the objects, and watch the picture.</source>
        <translation>拖曳近平面和遠平面穿過物體，觀察影像的變化。</translation>
    </message>
    <message>
        <source>Across the near plane</source>
        <translation>跨越近平面</translation>
    </message>
    <message>
        <source>The floor runs on behind the eye. Switch on “No near-plane clipping”.</source>
        <translation>地板一直延伸到視點後方。開啟「不做近平面裁剪」試試。</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>深度衝突</translation>
    </message>
    <message>
        <source>The yellow wall is 0.03 in front. Which cures the stripes: near, far or more bits?</source>
        <translation>黃牆在前方 0.03 處。怎樣消除條紋：調近平面、調遠平面，還是增加位數？</translation>
    </message>
    <message>
        <source>Floats and reversed depth</source>
        <translation>浮點數與反向深度</translation>
    </message>
    <message>
        <source>Floats are finest near 0. Make larger z nearer: why does the fighting stop?</source>
        <translation>浮點數在 0 附近最精細。改成 z 越大越近：衝突為什麼消失了？</translation>
    </message>
    <message>
        <source>No order can paint this</source>
        <translation>哪種順序都畫不對</translation>
    </message>
    <message>
        <source>Switch on “Painter&apos;s order”, then reorder the rings. Is any order right?</source>
        <translation>開啟「畫家順序」，再調整圓環的先後。有正確的順序嗎？</translation>
    </message>
    <message>
        <source>Move the objects</source>
        <translation>移動物體</translation>
    </message>
    <message>
        <source>Push the ball into the torus. The depth test finds where they cross.</source>
        <translation>把球推進圓環裡。深度測試會找出它們的交線。</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>weights in space</source>
        <translation>空間中的權重</translation>
    </message>
    <message>
        <source>Only the winner is lit. Its weights are each multiplied by 1/w, then scaled to add up to 1.</source>
        <translation>只對勝出者計算光照。它的各權重先乘以 1/w，再縮放到總和為 1。</translation>
    </message>
    <message>
        <source>in the uncut triangle</source>
        <translation>在未裁剪的三角形中</translation>
    </message>
    <message>
        <source>The normal at P</source>
        <translation>P 處的法線</translation>
    </message>
    <message>
        <source>The unit sphere&apos;s point P′ is its own normal, and the inverse transpose brings it back.</source>
        <translation>單位球面上的點 P′ 就是自身的法線，再用逆轉置矩陣變換回來。</translation>
    </message>
    <message>
        <source>On a sphere the normal runs from the centre through P, and dividing by r makes it a unit vector.</source>
        <translation>球面的法線從球心指向 P，除以 r 即得單位向量。</translation>
    </message>
    <message>
        <source>The inside is seen, so the normal runs from P towards the centre.</source>
        <translation>看到的是內壁，所以法線從 P 指向球心。</translation>
    </message>
    <message>
        <source>Flat shading lights the whole triangle once, at its centroid, with the face&apos;s normal.</source>
        <translation>平面著色用面法線，只在重心處為整個三角形計算一次光照。</translation>
    </message>
    <message>
        <source>The face is flat, so it has one normal all over, on the side that is seen.</source>
        <translation>這個面是平的，處處法線相同，朝向可見的一側。</translation>
    </message>
    <message>
        <source>Blending the vertices&apos; normals by P&apos;s weights makes flat triangles look curved.</source>
        <translation>按 P 的權重混合各頂點的法線，平的三角形看起來就是彎曲的。</translation>
    </message>
    <message>
        <source>The light at vertex %1</source>
        <translation>頂點 %1 處的光照</translation>
    </message>
    <message>
        <source>Gouraud shading works out Phong&apos;s three terms only at the vertices.</source>
        <translation>Gouraud 著色只在頂點處計算 Phong 模型的三項。</translation>
    </message>
    <message>
        <source>Blend the three intensities</source>
        <translation>混合三個光強</translation>
    </message>
    <message>
        <source>The pixel is never lit itself, so a highlight between the vertices is lost.</source>
        <translation>像素本身不計算光照，所以頂點之間的高光會丟失。</translation>
    </message>
    <message>
        <source>%1 shows the background</source>
        <translation>%1 顯示背景</translation>
    </message>
    <message>
        <source>No fragment passed here, so both buffers keep what they were cleared to.</source>
        <translation>這裡沒有片元通過測試，兩個緩衝區都保持清空時的值。</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 顯示%2</translation>
    </message>
    <message>
        <source>Fragments here: %1. Passed the depth test: %2. The last to pass gives the pixel its colour.</source>
        <translation>這裡有 %1 個片元，%2 個通過了深度測試。最後通過的那個決定像素的顏色。</translation>
    </message>
    <message>
        <source>a typed (x, y) needs an orthographic camera that looks down −z</source>
        <translation>輸入 (x, y) 需要朝向 −z 的正交相機</translation>
    </message>
    <message>
        <source>(%1, %2) is outside the camera&apos;s window</source>
        <translation>(%1, %2) 在相機的視窗之外</translation>
    </message>
    <message>
        <source>write down each surface</source>
        <translation>寫出各表面的方程</translation>
    </message>
    <message>
        <source>find the sight line</source>
        <translation>求視線</translation>
    </message>
    <message>
        <source>find each surface&apos;s roots</source>
        <translation>求各表面的根</translation>
    </message>
    <message>
        <source>P ← the nearest root</source>
        <translation>P ← 最近的根</translation>
    </message>
    <message>
        <source>find the normal at P</source>
        <translation>求 P 處的法線</translation>
    </message>
    <message>
        <source>clear depth to %1</source>
        <translation>把深度清除為 %1</translation>
    </message>
    <message>
        <source>for each triangle</source>
        <translation>對每個三角形</translation>
    </message>
    <message>
        <source>clip; divide by w</source>
        <translation>裁剪；除以 w</translation>
    </message>
    <message>
        <source>if culled: continue</source>
        <translation>若被剔除：跳過</translation>
    </message>
    <message>
        <source>for each pixel covered</source>
        <translation>對覆蓋的每個像素</translation>
    </message>
    <message>
        <source>with no test:</source>
        <translation>不做測試：</translation>
    </message>
    <message>
        <source>if d %1 depth[x, y]</source>
        <translation>若 d %1 depth[x, y]</translation>
    </message>
    <message>
        <source>keep d and the fragment</source>
        <translation>保留 d 和該片元</translation>
    </message>
    <message>
        <source>Drag the timeline to draw it triangle by triangle. Click any pixel for its history.</source>
        <translation>拖曳時間軸，逐個三角形地繪製。按一下任一像素檢視它的歷史。</translation>
    </message>
    <message>
        <source>find V, L, R and the terms</source>
        <translation>求 V、L、R 和各項</translation>
    </message>
    <message>
        <source>write the colour</source>
        <translation>寫入顏色</translation>
    </message>
    <message>
        <source>light each pixel&apos;s winner</source>
        <translation>對每個像素的勝出者算光照</translation>
    </message>
    <message>
        <source>Each is an edge, taken clockwise, crossed with the way from its start to S. All are positive, so S is inside.</source>
        <translation>每一式都是順時針的一條邊，與從其起點到 S 的向量的外積。三者都為正，所以 S 在內部。</translation>
    </message>
    <message>
        <source>Textured surfaces</source>
        <translation>帶紋理的表面</translation>
    </message>
    <message>
        <source>Step to the end. Which fragments have their texel looked up: all, or the winner?</source>
        <translation>單步走到最後。哪些片元要查紋素：全部，還是隻有勝出者？</translation>
    </message>
    <message>
        <source>An orthographic camera looks down −z from above all the objects, which are drawn in the order given. Find what the pixel at (x, y) shows, and light it by Phong&apos;s formula, with no shadows. V = (0, 0, 1), L is the unit vector along the direction s to the light, and R is L mirrored about N. Colours multiply (∘) channel by channel.</source>
        <translation>正交相機在所有物體上方沿 −z 方向觀察，物體按所給順序繪製。求 (x, y) 處的像素顯示什麼，並用 Phong 公式計算其光照，不考慮陰影。V = (0, 0, 1)，L 是沿指向光源的方向 s 的單位向量，R 是 L 關於 N 的鏡像。顏色逐通道相乘（∘）。</translation>
    </message>
    <message>
        <source>The object that is seen</source>
        <translation>看到的物體</translation>
    </message>
    <message>
        <source>The z of the point that is seen</source>
        <translation>看到的點的 z</translation>
    </message>
    <message>
        <source>The outward unit normal N there</source>
        <translation>該點朝外的單位法線 N</translation>
    </message>
    <message>
        <source>A whole pixel</source>
        <translation>完整算出一個像素</translation>
    </message>
    <message>
        <source>Sphere %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>Triangles vanish or flip when I get close</source>
        <translation>靠近物體時三角形消失或翻轉</translation>
    </message>
    <message>
        <source>Clip each triangle against the near plane before dividing by w.</source>
        <translation>在除以 w 之前，先用近平面裁剪每個三角形。</translation>
    </message>
    <message>
        <source>My objects look inside out</source>
        <translation>物體看起來裡外翻轉</translation>
    </message>
    <message>
        <source>Flip the sign of the winding test, remembering that y runs down the screen.</source>
        <translation>把繞序測試的符號反過來，注意螢幕上 y 軸向下。</translation>
    </message>
    <message>
        <source>Far things show in front of near ones</source>
        <translation>遠處的物體擋住了近處的</translation>
    </message>
    <message>
        <source>Clear to the farthest depth, and keep a fragment only if it is nearer.</source>
        <translation>把緩衝清為最遠的深度，只保留更近的片元。</translation>
    </message>
    <message>
        <source>What is in front depends on the drawing order</source>
        <translation>誰在前面取決於繪製順序</translation>
    </message>
    <message>
        <source>Keep a depth for each pixel, and test every fragment against it.</source>
        <translation>為每個像素儲存深度，並用它測試每個片元。</translation>
    </message>
</context>
</TS>
