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
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>The ray as given</source>
        <translation>給定的射線</translation>
    </message>
    <message>
        <source>The nearest hit on each object</source>
        <translation>每個物體上最近的交點</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>click</source>
        <translation>點擊</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>See the ray from the side</source>
        <translation>從側面看射線</translation>
    </message>
    <message>
        <source>Look along the ray</source>
        <translation>沿射線看</translation>
    </message>
    <message>
        <source>The camera that the scene is seen through; null uses the click&apos;s.</source>
        <translation>用來觀察場景的相機；null 表示使用點擊時的相機。</translation>
    </message>
    <message>
        <source>The click</source>
        <translation>點擊</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>水平與垂直位置，從左上角的 0 開始。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>The size of the screen that was clicked.</source>
        <translation>被點擊的螢幕的大小。</translation>
    </message>
    <message>
        <source>Type a ray instead</source>
        <translation>改為直接輸入射線</translation>
    </message>
    <message>
        <source>In world space. It overrides the pixel; null for none.</source>
        <translation>位於世界空間，優先於像素；null 表示不使用。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Picking: from a click to a colour</source>
        <translation>拾取：從點擊到顏色</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Click anything</source>
        <translation>隨意點擊</translation>
    </message>
    <message>
        <source>Click any object, then drag the background to see your ray from the side.</source>
        <translation>點擊任意物體，再拖曳背景，從側面看看你的射線。</translation>
    </message>
    <message>
        <source>The ray from the side</source>
        <translation>從側面看到的射線</translation>
    </message>
    <message>
        <source>Drag the ring across the little screen. Where does the ray land?</source>
        <translation>在小螢幕上拖曳圓圈。射線會落在哪裡？</translation>
    </message>
    <message>
        <source>The nearest of several</source>
        <translation>多個交點中最近的</translation>
    </message>
    <message>
        <source>Step from the start. How often does the nearest hit so far change?</source>
        <translation>從頭逐步執行。「目前最近」的交點換了幾次？</translation>
    </message>
    <message>
        <source>Through the hole</source>
        <translation>穿過空洞</translation>
    </message>
    <message>
        <source>This ray threads the knot. How far must the ring move to hit it?</source>
        <translation>這條射線從三葉結中間穿過。圓圈要移動多遠才能命中它？</translation>
    </message>
    <message>
        <source>In the highlight</source>
        <translation>在高光裡</translation>
    </message>
    <message>
        <source>Raise n, then drag the light. Which term changes, and why is it white?</source>
        <translation>增大 n，再拖曳光源。哪一項在變？它為什麼是白色的？</translation>
    </message>
    <message>
        <source>The unlit side</source>
        <translation>背光的一面</translation>
    </message>
    <message>
        <source>Move the kd and ks sliders. Why does this pixel stay the same?</source>
        <translation>移動 kd 和 ks 滑塊。為什麼這個像素不變？</translation>
    </message>
    <message>
        <source>Two coloured lights</source>
        <translation>兩個彩色光源</translation>
    </message>
    <message>
        <source>Drag each light. Which of them gives this point more of its colour?</source>
        <translation>分別拖曳兩個光源。哪一個對這一點的顏色貢獻更大？</translation>
    </message>
    <message>
        <source>Flat triangles, smooth light</source>
        <translation>平的三角形，光滑的明暗</translation>
    </message>
    <message>
        <source>Drag the ring over an edge. The triangle changes; why does the colour not jump?</source>
        <translation>把圓圈拖過一條邊。三角形換了，顏色為什麼沒有跳變？</translation>
    </message>
    <message>
        <source>A stretched object behind</source>
        <translation>後方被拉伸的物體</translation>
    </message>
    <message>
        <source>Switch on “Distances compared in local space”. Why does the far one win?</source>
        <translation>開啟「在局部空間比較距離」。為什麼遠處的物體勝出？</translation>
    </message>
    <message>
        <source>A mirrored object</source>
        <translation>鏡像的物體</translation>
    </message>
    <message>
        <source>One knot has scale x = −1.5. Pick both: is the front still the outside?</source>
        <translation>有一個三葉結的 x 縮放為 −1.5。兩個都點一點：正面仍是外側嗎？</translation>
    </message>
    <message>
        <source>Moving an object</source>
        <translation>移動物體</translation>
    </message>
    <message>
        <source>Drag the torus by its handles. Only M changes: watch O′ and D′ in its step.</source>
        <translation>用控制點拖曳圓環。只有 M 在變：留意它那一步中的 O′ 和 D′。</translation>
    </message>
    <message>
        <source>A ray of your own</source>
        <translation>你自己的射線</translation>
    </message>
    <message>
        <source>Drag O and D, or type them. What does doubling D do to t?</source>
        <translation>拖曳或輸入 O 和 D。把 D 加倍，t 會怎樣？</translation>
    </message>
    <message>
        <source>y not flipped</source>
        <translation>沒有翻轉 y</translation>
    </message>
    <message>
        <source>Rows count downwards and y upwards, so a click above the middle picks below it.</source>
        <translation>列號向下增大而 y 向上增大，所以點擊上半部卻拾取到下半部。</translation>
    </message>
    <message>
        <source>First hit taken for the nearest</source>
        <translation>把第一個交點當作最近的</translation>
    </message>
    <message>
        <source>The list is in no order of distance, so the first hit may be a hidden one.</source>
        <translation>列表並不按距離排序，所以第一個交點可能是被遮擋的。</translation>
    </message>
    <message>
        <source>Distances compared in local space</source>
        <translation>在局部空間比較距離</translation>
    </message>
    <message>
        <source>Renormalising the local direction gives each object its own unit of t, so large ones seem near.</source>
        <translation>把局部方向重新正規化後，每個物體的 t 各有各的單位，大的物體就顯得近。</translation>
    </message>
    <message>
        <source>No u + v test</source>
        <translation>不測試 u + v</translation>
    </message>
    <message>
        <source>Each triangle is taken for a parallelogram, which sticks out in front of its neighbours.</source>
        <translation>每個三角形都被當成平行四邊形，伸到相鄰三角形的前面。</translation>
    </message>
    <message>
        <source>The click&apos;s camera</source>
        <translation>點擊時的相機</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>The mesh round the hit</source>
        <translation>交點周圍的網格</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>記號</translation>
    </message>
    <message>
        <source>t of each object that is hit</source>
        <translation>各個被命中物體的 t</translation>
    </message>
    <message>
        <source>No object is hit</source>
        <translation>沒有命中任何物體</translation>
    </message>
    <message>
        <source>I, by degrees from R to V</source>
        <translation>I 隨 R 與 V 夾角（度）的變化</translation>
    </message>
    <message>
        <source>Open this triangle and point</source>
        <translation>開啟這個三角形和點</translation>
    </message>
    <message>
        <source>Open this ray and triangle</source>
        <translation>開啟這條射線和三角形</translation>
    </message>
    <message>
        <source>It is already in world space, and t counts in lengths of D.</source>
        <translation>它已經在世界空間中，t 以 D 的長度為單位。</translation>
    </message>
    <message>
        <source>The inverse of its model matrix M takes the ray into its local space, where it is the unit sphere.</source>
        <translation>用模型矩陣 M 的逆把射線變換到它的局部空間，在那裡它就是單位球面。</translation>
    </message>
    <message>
        <source>The local direction is made a unit vector, so this t is in the object&apos;s own units, and cannot be compared with another&apos;s.</source>
        <translation>局部方向被化為單位向量，所以這個 t 用的是該物體自己的單位，不能與其他物體的比較。</translation>
    </message>
    <message>
        <source>nearest so far</source>
        <translation>目前最近</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮擋</translation>
    </message>
    <message>
        <source>D was transformed but never rescaled, so t means the same in every object, and the least is what the eye sees.</source>
        <translation>D 只做了變換而沒有重新縮放，所以 t 在每個物體中含義相同，最小的就是眼睛看到的。</translation>
    </message>
    <message>
        <source>These distances are in different units, so the least need not be the nearest.</source>
        <translation>這些距離的單位各不相同，所以最小的未必最近。</translation>
    </message>
    <message>
        <source>The search stopped at its first hit, so anything nearer that comes later in the list was never tested.</source>
        <translation>搜尋在第一個交點處就停止了，列表中靠後而更近的物體根本沒有被測試。</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>拾取到：%1</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>沒有拾取到物體</translation>
    </message>
    <message>
        <source>The ray meets no object, so there is no point to light, and the background shows.</source>
        <translation>射線沒有碰到任何物體，所以沒有需要計算光照的點，顯示的是背景。</translation>
    </message>
    <message>
        <source>Möller–Trumbore on triangle %1</source>
        <translation>對三角形 %1 執行 Möller–Trumbore</translation>
    </message>
    <message>
        <source>This is the test that won. It runs in the object&apos;s local space, so O and D now stand for O′ and D′.</source>
        <translation>這就是勝出的那次測試。它在物體的局部空間中進行，所以下面的 O 和 D 指 O′ 和 D′。</translation>
    </message>
    <message>
        <source>Where the ray meets the sphere</source>
        <translation>射線與球面的交點</translation>
    </message>
    <message>
        <source>An exact sphere has no triangles. Putting the local ray into its equation gives a quadratic, with a = D′·D′ and b = 2O′·D′.</source>
        <translation>精確球面沒有三角形。把局部射線代入它的方程得到二次方程，其中 a = D′·D′，b = 2O′·D′。</translation>
    </message>
    <message>
        <source>The point in the world</source>
        <translation>世界空間中的點</translation>
    </message>
    <message>
        <source>The model matrix takes the local point back into the world.</source>
        <translation>模型矩陣把局部空間的點變換回世界空間。</translation>
    </message>
    <message>
        <source>A model matrix keeps weights, so the same three place P among the vertices in world space.</source>
        <translation>模型矩陣不改變權重，所以同樣的三個權重在世界空間的頂點之間確定 P。</translation>
    </message>
    <message>
        <source>The same weights blend the vertices&apos; normals, which makes flat triangles look like a smooth surface.</source>
        <translation>用同樣的權重混合各頂點的法線，使平的三角形看起來像光滑的曲面。</translation>
    </message>
    <message>
        <source>A point of the unit sphere is its own normal, and the inverse transpose keeps it perpendicular in the world.</source>
        <translation>單位球面上的點就是它自己的法線，逆轉置矩陣使它在世界空間中仍與表面垂直。</translation>
    </message>
    <message>
        <source>The ray has met the back of the surface, so the normal is reversed to face it.</source>
        <translation>射線碰到的是表面的背面，所以把法線反向，使它朝向射線。</translation>
    </message>
    <message>
        <source>The normal at the point</source>
        <translation>該點的法線</translation>
    </message>
    <message>
        <source>A click near the top</source>
        <translation>點擊靠上的位置</translation>
    </message>
    <message>
        <source>Switch on “y not flipped”. Along which line is the pick still right?</source>
        <translation>開啟「沒有翻轉 y」。沿哪條線拾取仍然正確？</translation>
    </message>
    <message>
        <source>This is the pixel as seen along the ray. From the side, V differs, and so may the highlight.</source>
        <translation>這是沿射線看到的像素。從側面看時 V 不同，高光也可能不同。</translation>
    </message>
    <message>
        <source>The test gives t and the weights, which hold in every space, and the point in local space.</source>
        <translation>測試給出 t 和權重（它們在任何空間中都成立），以及局部空間中的交點。</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>view</source>
        <translation>觀察</translation>
    </message>
    <message>
        <source>world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>The pixel that was clicked</source>
        <translation>被點擊的像素</translation>
    </message>
    <message>
        <source>What the camera sees</source>
        <translation>相機看到的畫面</translation>
    </message>
    <message>
        <source>D in each space</source>
        <translation>各空間中的 D</translation>
    </message>
    <message>
        <source>The click, then the origin O</source>
        <translation>點擊位置，然後是起點 O</translation>
    </message>
    <message>
        <source>The click, then the direction D</source>
        <translation>點擊位置，然後是方向 D</translation>
    </message>
    <message>
        <source>volumes tested</source>
        <translation>已測試包圍體</translation>
    </message>
    <message>
        <source>volumes rejected</source>
        <translation>已排除包圍體</translation>
    </message>
    <message>
        <source>triangles tested</source>
        <translation>已測試三角形</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>未顯示</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>The mouse gives a column i and a row j. Direct3D also counts from the top left, so just add a half to reach the pixel&apos;s centre.</source>
        <translation>滑鼠給出欄號 i 和列號 j。Direct3D 同樣從左上角算起，所以只需各加一半，就到了像素中心。</translation>
    </message>
    <message>
        <source>The mouse gives a column i and a row j from the top. Add a half to reach the pixel&apos;s centre, and flip y, which in OpenGL runs up.</source>
        <translation>滑鼠給出欄號 i 和從上往下數的列號 j。各加一半到達像素中心，再翻轉 y，因為 OpenGL 的 y 向上。</translation>
    </message>
    <message>
        <source>The mouse&apos;s row is used as it comes, but OpenGL&apos;s y runs up, so the ray will leave at the mirror image of the click.</source>
        <translation>滑鼠的列號被直接使用，但 OpenGL 的 y 向上，所以射線會從點擊處的鏡像位置射出。</translation>
    </message>
    <message>
        <source>Screen: the centre of the pixel</source>
        <translation>螢幕：像素的中心</translation>
    </message>
    <message>
        <source>Drawing ends with S, which stretches −1…1 over a viewport of w×h pixels at (x₀, y₀), and depth over z₀…z₁. Picking must undo it.</source>
        <translation>繪製的最後一步是 S：它把 −1…1 拉伸到位於 (x₀, y₀)、大小為 w×h 像素的視埠，把深度拉伸到 z₀…z₁。拾取要把它逆回去。</translation>
    </message>
    <message>
        <source>The minus of −h/2 is missing, so the ray will leave at the mirror image of the click.</source>
        <translation>−h/2 少了負號，所以射線會從點擊處的鏡像位置射出。</translation>
    </message>
    <message>
        <source>Screen: the viewport matrix</source>
        <translation>螢幕：視埠矩陣</translation>
    </message>
    <message>
        <source>The inverse of S gives normalised device coordinates. A click has no depth, so it is given the near plane&apos;s.</source>
        <translation>S 的反矩陣給出正規化裝置座標。點擊沒有深度，所以取近平面的深度。</translation>
    </message>
    <message>
        <source>The click is outside the viewport, so it lands beyond −1…1, and its ray may pick what was never drawn.</source>
        <translation>點擊在視埠之外，所以落在 −1…1 以外，它的射線可能拾取到從未畫出的東西。</translation>
    </message>
    <message>
        <source>NDC: undo the viewport</source>
        <translation>NDC：視埠變換的逆</translation>
    </message>
    <message>
        <source>P takes the frustum from n = %1 to f = %2 into NDC. Only P₀₀ and P₁₁ matter to the ray; the next step finds d and r.</source>
        <translation>P 把從 n = %1 到 f = %2 的視錐變換到 NDC。只有 P₀₀ 和 P₁₁ 與射線有關；下一步求 d 和 r。</translation>
    </message>
    <message>
        <source>P takes the box from n = %1 to f = %2 into NDC; b is its height and r the aspect ratio. Only P₀₀ and P₁₁ matter to the ray.</source>
        <translation>P 把從 n = %1 到 f = %2 的長方體變換到 NDC；b 是它的高，r 是寬高比。只有 P₀₀ 和 P₁₁ 與射線有關。</translation>
    </message>
    <message>
        <source>View: the projection matrix</source>
        <translation>觀察空間：投影矩陣</translation>
    </message>
    <message>
        <source>The aspect ratio is left out, as if the window were square, so x is wrong everywhere but in the middle column.</source>
        <translation>漏掉了寬高比，相當於把視窗當成正方形，所以除了正中一欄，x 處處都錯。</translation>
    </message>
    <message>
        <source>The aspect ratio stretches y too, though the field of view has already fixed the height, so y is wrong everywhere but in the middle row.</source>
        <translation>視場角已經確定了高度，寬高比卻把 y 也拉伸了，所以除了正中一列，y 處處都錯。</translation>
    </message>
    <message>
        <source>View: the projection window</source>
        <translation>觀察空間：投影視窗</translation>
    </message>
    <message>
        <source>At the distance d, the camera sees a window that is 2 high and 2r wide. So NDC, widened by r, is a point Q of that window.</source>
        <translation>在距離 d 處，相機看到的視窗高為 2、寬為 2r。所以把 NDC 橫向放大 r 倍，就是該視窗上的點 Q。</translation>
    </message>
    <message>
        <source>View: similar triangles</source>
        <translation>觀察空間：相似三角形</translation>
    </message>
    <message>
        <source>View: parallel rays</source>
        <translation>觀察空間：平行射線</translation>
    </message>
    <message>
        <source>The ray runs from the eye through Q. Shrink that triangle from depth d to depth 1, and its sides are the ray&apos;s direction.</source>
        <translation>射線從視點出發穿過 Q。把這個三角形從深度 d 縮放到深度 1，它的邊就給出射線的方向。</translation>
    </message>
    <message>
        <source>Orthographic rays all run straight ahead, so undoing the projection gives the ray&apos;s origin, and not its direction.</source>
        <translation>正交投影的射線都筆直向前，所以逆投影得到的是射線的起點，而不是方向。</translation>
    </message>
    <message>
        <source>World: the view matrix</source>
        <translation>世界空間：觀察矩陣</translation>
    </message>
    <message>
        <source>V takes the world into view space. The columns of its inverse are just the camera&apos;s right, up and backward axes, and the eye.</source>
        <translation>V 把世界空間變換到觀察空間。其反矩陣的各行正是相機的右、上、後三個軸和視點。</translation>
    </message>
    <message>
        <source>Direct3D is left-handed, so every z of the scene is negated. The rows of V&apos;s inverse are the camera&apos;s right, up and forward axes, and the eye.</source>
        <translation>Direct3D 用左手系，所以場景中的 z 全部取反。V 的反矩陣的各列是相機的右、上、前三個軸和視點。</translation>
    </message>
    <message>
        <source>World: the ray</source>
        <translation>世界空間：射線</translation>
    </message>
    <message>
        <source>The origin O is a point, with w = 1, so it is turned and moved. The direction D has w = 0, so it is only turned.</source>
        <translation>起點 O 是點，w = 1，所以既旋轉又平移。方向 D 的 w = 0，所以只旋轉。</translation>
    </message>
    <message>
        <source>It is already in world space. Direct3D is left-handed, so every z of the scene is negated.</source>
        <translation>它已經在世界空間中。Direct3D 用左手系，所以場景中的 z 全部取反。</translation>
    </message>
    <message>
        <source>Every triangle</source>
        <translation>逐個三角形</translation>
    </message>
    <message>
        <source>Sphere first</source>
        <translation>先測包圍球</translation>
    </message>
    <message>
        <source>AABB first</source>
        <translation>先測 AABB</translation>
    </message>
    <message>
        <source>This is the test that won, with O and D for O′ and D′. It is the same in either convention, so from here on z is the scene&apos;s own again.</source>
        <translation>這是勝出的那次測試，O 和 D 代表 O′ 和 D′。它在兩種約定下相同，所以從這裡起 z 恢復為場景自己的 z。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>約定</translation>
    </message>
    <message>
        <source>OpenGL&apos;s is right-handed, with column vectors; Direct3D&apos;s left-handed, with row vectors.</source>
        <translation>OpenGL 用右手系和行向量；Direct3D 用左手系和列向量。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Steps end at</source>
        <translation>步驟止於</translation>
    </message>
    <message>
        <source>The ray</source>
        <translation>射線</translation>
    </message>
    <message>
        <source>The hit</source>
        <translation>交點</translation>
    </message>
    <message>
        <source>The colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Tests and time are measured on the starting scene, as its meshes are made finer.</source>
        <translation>測試次數和時間是在初始場景上、逐步加密網格測得的。</translation>
    </message>
    <message>
        <source>Follows the steps</source>
        <translation>跟隨步驟</translation>
    </message>
    <message>
        <source>Tests made</source>
        <translation>測試次數</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>實測時間</translation>
    </message>
    <message>
        <source>Near and far</source>
        <translation>近平面和遠平面</translation>
    </message>
    <message>
        <source>For the projection matrix and the frustum; they cut neither the picture nor the ray. Null fits them to the scene.</source>
        <translation>用於投影矩陣和視錐；它們既不裁剪畫面，也不截斷射線。null 表示按場景自動確定。</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>視埠</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角點</translation>
    </message>
    <message>
        <source>Its top left, in pixels from the window&apos;s.</source>
        <translation>視埠的左上角，從視窗左上角算起，以像素計。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Null reaches the window&apos;s bottom right.</source>
        <translation>null 表示一直延伸到視窗的右下角。</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>深度範圍</translation>
    </message>
    <message>
        <source>The depths that the near and far planes are given.</source>
        <translation>近平面和遠平面對應的深度。</translation>
    </message>
    <message>
        <source>it must lie inside the resolution of %1×%2</source>
        <translation>必須位於 %1×%2 的解析度之內</translation>
    </message>
    <message>
        <source>its ends must differ, or the viewport matrix has no inverse</source>
        <translation>兩端不能相等，否則視埠矩陣不可逆</translation>
    </message>
    <message>
        <source>the near plane must be nearer than the far plane</source>
        <translation>近平面必須比遠平面更近</translation>
    </message>
    <message>
        <source>Local view</source>
        <translation>局部視角</translation>
    </message>
    <message>
        <source>The yaw and pitch, in degrees, added to the view of an object&apos;s local space.</source>
        <translation>觀看物體的局部空間時附加的偏航角和俯仰角，以度計。</translation>
    </message>
    <message>
        <source>Local space: %1</source>
        <translation>局部空間：%1</translation>
    </message>
    <message>
        <source>NDC, by column i and row j</source>
        <translation>NDC 隨欄號 i 和列號 j 的變化</translation>
    </message>
    <message>
        <source>d, by the field of view in degrees</source>
        <translation>d 隨視場角（度）的變化</translation>
    </message>
    <message>
        <source>Tests made on each object</source>
        <translation>每個物體上的測試次數</translation>
    </message>
    <message>
        <source>Measured µs a pick, by triangles</source>
        <translation>每次拾取的實測微秒數與三角形數</translation>
    </message>
    <message>
        <source>Tests a pick, by triangles</source>
        <translation>每次拾取的測試次數與三角形數</translation>
    </message>
    <message>
        <source>branch-free</source>
        <translation>無分支</translation>
    </message>
    <message>
        <source>From the click to the ray</source>
        <translation>從點擊到射線</translation>
    </message>
    <message>
        <source>Step from the start, and drag the click in each space. What happens in the others?</source>
        <translation>從頭逐步執行，並在每個空間中拖曳點擊位置。其他空間裡有什麼變化？</translation>
    </message>
    <message>
        <source>Direct3D&apos;s convention</source>
        <translation>Direct3D 的約定</translation>
    </message>
    <message>
        <source>Switch between the conventions at any step. Which numbers change, and does the ray?</source>
        <translation>在任意一步切換兩種約定。哪些數變了？射線變了嗎？</translation>
    </message>
    <message>
        <source>A viewport inside the window</source>
        <translation>視窗中的視埠</translation>
    </message>
    <message>
        <source>Go to step 2 and drag the viewport&apos;s corner. Why does the same pixel give another ray?</source>
        <translation>到第 2 步，拖曳視埠的角點。為什麼同一個像素給出了另一條射線？</translation>
    </message>
    <message>
        <source>An orthographic camera</source>
        <translation>正交相機</translation>
    </message>
    <message>
        <source>Drag the click. Which part of the ray moves now, and which stays?</source>
        <translation>拖曳點擊位置。現在射線的哪一部分在動，哪一部分不變？</translation>
    </message>
    <message>
        <source>Search: every triangle</source>
        <translation>搜尋：逐個三角形</translation>
    </message>
    <message>
        <source>Click the sky. How many triangles were tested to find nothing?</source>
        <translation>點擊空白處。一個也沒命中，卻測試了多少個三角形？</translation>
    </message>
    <message>
        <source>Search: spheres first</source>
        <translation>搜尋：先測包圍球</translation>
    </message>
    <message>
        <source>Find a click that enters a sphere and misses its object. What did that cost?</source>
        <translation>找一個進入了包圍球卻沒有命中物體的點擊。它的代價是多少？</translation>
    </message>
    <message>
        <source>Search: boxes first</source>
        <translation>搜尋：先測包圍盒</translation>
    </message>
    <message>
        <source>Switch between spheres and boxes. Which objects does each fit better?</source>
        <translation>在包圍球和包圍盒之間切換。它們各自更貼合哪些物體？</translation>
    </message>
    <message>
        <source>Search: a BVH</source>
        <translation>搜尋：BVH</translation>
    </message>
    <message>
        <source>Step down through the knot&apos;s boxes, then raise its detail. How many more tests are made?</source>
        <translation>沿著三葉結的包圍盒逐層逐步深入，再提高它的精細度。測試多了幾次？</translation>
    </message>
    <message>
        <source>What a search costs</source>
        <translation>搜尋的代價</translation>
    </message>
    <message>
        <source>The plot is measured on this computer. Which curve stays flat, and do early exits pay?</source>
        <translation>圖表是在這臺電腦上實測的。哪條曲線保持平坦？提前退出划算嗎？</translation>
    </message>
    <message>
        <source>A hidden object</source>
        <translation>隱藏的物體</translation>
    </message>
    <message>
        <source>The sphere is hidden, so the ray passes through it. Show it again under Objects.</source>
        <translation>球被隱藏了，所以射線穿過了它。在「物體」中讓它重新顯示。</translation>
    </message>
    <message>
        <source>A click near the side</source>
        <translation>靠近側邊的點擊</translation>
    </message>
    <message>
        <source>Switch on “Aspect ratio left out”. Along which line is the pick still right?</source>
        <translation>開啟「漏掉寬高比」。沿哪條線拾取仍然正確？</translation>
    </message>
    <message>
        <source>A click below the middle</source>
        <translation>中線以下的點擊</translation>
    </message>
    <message>
        <source>Switch on “Aspect ratio applied to y too”. What shape of screen would hide this mistake?</source>
        <translation>開啟「寬高比也用在 y 上」。什麼形狀的螢幕會掩蓋這個錯誤？</translation>
    </message>
    <message>
        <source>A row of small objects</source>
        <translation>一排小物體</translation>
    </message>
    <message>
        <source>Switch on “Direction transformed as a point”. Which object is still picked rightly, and why?</source>
        <translation>開啟「把方向當作點來變換」。哪個物體仍能被正確拾取？為什麼？</translation>
    </message>
    <message>
        <source>Three objects in a row</source>
        <translation>排成一排的三個物體</translation>
    </message>
    <message>
        <source>Switch on “Ray overwritten”. Why is only the first object in the list still picked rightly?</source>
        <translation>開啟「射線被覆蓋」。為什麼只有列表中的第一個物體仍能被正確拾取？</translation>
    </message>
    <message>
        <source>Aspect ratio left out</source>
        <translation>漏掉寬高比</translation>
    </message>
    <message>
        <source>The window is taken for a square, so on a wide screen every ray leans towards the middle.</source>
        <translation>視窗被當成正方形，所以在寬屏上每條射線都偏向中間。</translation>
    </message>
    <message>
        <source>Aspect ratio applied to y too</source>
        <translation>寬高比也用在 y 上</translation>
    </message>
    <message>
        <source>The field of view already fixes the height, so on a wide screen every ray leans too far up or down.</source>
        <translation>視場角已經確定了高度，所以在寬屏上每條射線都過於偏上或偏下。</translation>
    </message>
    <message>
        <source>Direction transformed as a point</source>
        <translation>把方向當作點來變換</translation>
    </message>
    <message>
        <source>With w = 1 the direction is moved as well as turned, so only objects at the origin get the right ray.</source>
        <translation>w = 1 時方向不僅被旋轉，還被平移，所以只有位於原點的物體得到正確的射線。</translation>
    </message>
    <message>
        <source>Ray overwritten</source>
        <translation>射線被覆蓋</translation>
    </message>
    <message>
        <source>The local ray is stored over the world&apos;s, so each object gets the transforms of all before it.</source>
        <translation>局部射線覆蓋了世界空間的射線，所以每個物體都疊加了它之前所有物體的變換。</translation>
    </message>
    <message>
        <source>Nearest reset for each object</source>
        <translation>每個物體都重置最近距離</translation>
    </message>
    <message>
        <source>Objects are never compared with each other, so the last one that is hit wins.</source>
        <translation>物體之間從不比較，所以最後一個被命中的物體勝出。</translation>
    </message>
    <message>
        <source>Pixel in the picture</source>
        <translation>畫面中的像素</translation>
    </message>
    <message>
        <source>Viewport corner</source>
        <translation>視埠的角點</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1：跳過</translation>
    </message>
    <message>
        <source>It is hidden, so it was not drawn, and a click must not pick it even where the ray passes through it.</source>
        <translation>它被隱藏了，沒有畫出來，所以即使射線穿過它，點擊也不能拾取它。</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>測試次數</translation>
    </message>
    <message>
        <source>The inverse of its model matrix M brings the ray to the mesh. That is 2 products, where moving its vertices into the world would be %1.</source>
        <translation>模型矩陣 M 的逆把射線帶到網格所在的空間。這隻需 2 次乘法，而把頂點變換到世界空間需要 %1 次。</translation>
    </message>
    <message>
        <source>The local direction is then divided by its length of %1, so t will be in the object&apos;s own units.</source>
        <translation>隨後局部方向被除以它的長度 %1，所以 t 將以該物體自己的單位來計量。</translation>
    </message>
    <message>
        <source>D is given w = 1, like a point, so the object&apos;s position is taken off it, and the ray swings aside.</source>
        <translation>D 像點一樣取了 w = 1，於是被減去了物體的位置，射線偏向一旁。</translation>
    </message>
    <message>
        <source>O and D still hold the last object&apos;s local ray, so its transform and this one pile up.</source>
        <translation>O 和 D 裡還是上一個物體的局部射線，所以它的變換和這次的變換疊加在了一起。</translation>
    </message>
    <message>
        <source>%1: into local space</source>
        <translation>%1：進入局部空間</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>進入</translation>
    </message>
    <message>
        <source>%1: its bounding sphere</source>
        <translation>%1：包圍球</translation>
    </message>
    <message>
        <source>%1: its bounding box</source>
        <translation>%1：包圍盒</translation>
    </message>
    <message>
        <source>The ray enters the volume, so it may hit one of the %1 triangles inside, and the search must go on.</source>
        <translation>射線進入了包圍體，可能命中其中 %1 個三角形之一，所以搜尋必須繼續。</translation>
    </message>
    <message>
        <source>The ray misses the volume, so it cannot hit any of the %1 triangles inside. One test has spared them all.</source>
        <translation>射線沒有碰到包圍體，也就不可能命中其中的 %1 個三角形。一次測試就把它們全省掉了。</translation>
    </message>
    <message>
        <source>boxes tested</source>
        <translation>已測試包圍盒</translation>
    </message>
    <message>
        <source>triangles spared</source>
        <translation>省掉的三角形</translation>
    </message>
    <message>
        <source>%1 entered</source>
        <translation>進入 %1 個</translation>
    </message>
    <message>
        <source>all rejected</source>
        <translation>全部排除</translation>
    </message>
    <message>
        <source>%1: the boxes of level %2</source>
        <translation>%1：第 %2 層的包圍盒</translation>
    </message>
    <message>
        <source>The open box holds smaller ones. Those that the ray misses, or meets only beyond a known hit, are rejected; the rest are opened, nearest first.</source>
        <translation>開啟的盒子裡裝著更小的盒子。射線碰不到的，或在已知交點之後才碰到的，都被排除；其餘的由近到遠依次開啟。</translation>
    </message>
    <message>
        <source>%1: boxes behind the hit</source>
        <translation>%1：交點後方的包圍盒</translation>
    </message>
    <message>
        <source>These boxes were waiting their turn. The ray enters them only beyond the nearest hit so far, so they are never opened.</source>
        <translation>這些盒子還在排隊等候。射線在目前最近的交點之後才進入它們，所以它們不會被開啟。</translation>
    </message>
    <message>
        <source>%1: a leaf&apos;s triangles</source>
        <translation>%1：葉節點中的三角形</translation>
    </message>
    <message>
        <source>%1: every triangle</source>
        <translation>%1：逐個三角形</translation>
    </message>
    <message>
        <source>This box is a leaf: it holds a few triangles and no boxes, so each of them is tested against the ray.</source>
        <translation>這個盒子是葉節點：裡面只有幾個三角形，沒有盒子，所以逐個與射線求交。</translation>
    </message>
    <message>
        <source>Möller–Trumbore tests the triangles in the order in which they are stored. Each one that is hit is a candidate.</source>
        <translation>Möller–Trumbore 按儲存順序測試各三角形。每個被命中的三角形都是候選。</translation>
    </message>
    <message>
        <source>candidates</source>
        <translation>候選</translation>
    </message>
    <message>
        <source>%1: triangle %2 is hit</source>
        <translation>%1：命中三角形 %2</translation>
    </message>
    <message>
        <source>The search stops here, though a nearer triangle may be still to come.</source>
        <translation>搜尋到此為止，儘管後面可能還有更近的三角形。</translation>
    </message>
    <message>
        <source>A ray may pierce a mesh many times and in any order, so each candidate is compared with the nearest on this object so far.</source>
        <translation>射線可能多次穿過網格，且順序不定，所以每個候選都要與該物體上目前最近的交點比較。</translation>
    </message>
    <message>
        <source>%1: the rest of the search</source>
        <translation>%1：餘下的搜尋</translation>
    </message>
    <message>
        <source>The search goes on in the same way. An object gets at most %1 steps, so this one sums up the rest.</source>
        <translation>搜尋以同樣的方式繼續。每個物體最多顯示 %1 步，所以這一步彙總了其餘部分。</translation>
    </message>
    <message>
        <source>%1: missed</source>
        <translation>%1：未命中</translation>
    </message>
    <message>
        <source>The ray meets nothing of this object, so the nearest hit so far stays as it was.</source>
        <translation>射線沒有碰到這個物體的任何部分，所以目前最近的交點保持不變。</translation>
    </message>
    <message>
        <source>M turned and stretched D along with the object, so its t is the world&apos;s t too, and can be compared with the other objects&apos;.</source>
        <translation>D 與物體一起經過了旋轉和縮放，所以這裡的 t 也就是世界空間的 t，可以與其他物體的 t 比較。</translation>
    </message>
    <message>
        <source>The nearest distance was reset for this object, so its hit wins however far away it is.</source>
        <translation>最近距離在這個物體處被重置了，所以它的交點無論多遠都會勝出。</translation>
    </message>
    <message>
        <source>%1: against the other objects</source>
        <translation>%1：與其他物體比較</translation>
    </message>
    <message>
        <source>This is the nearest hit of the wrong ray, so it need not be under the click.</source>
        <translation>這是錯誤射線的最近交點，所以它未必在點擊處。</translation>
    </message>
    <message>
        <source>No object was compared with another, so the last in the list that is hit wins.</source>
        <translation>物體之間沒有比較過，所以列表中最後一個被命中的勝出。</translation>
    </message>
    <message>
        <source>With no volumes, every triangle is tested, wherever the ray goes.</source>
        <translation>沒有包圍體時，不論射線射向哪裡，每個三角形都要測試。</translation>
    </message>
    <message>
        <source>A sphere is the cheapest volume to test, but it fits flat things loosely, and entering it costs all of its triangles.</source>
        <translation>球是測試起來最便宜的包圍體，但對扁平的物體包得松，而且一旦進入就要測試其中所有三角形。</translation>
    </message>
    <message>
        <source>A box in local space turns with its object and fits flat things closely, but entering it still costs all of its triangles.</source>
        <translation>局部空間中的盒子隨物體一起轉動，對扁平的物體包得緊，但一旦進入仍要測試其中所有三角形。</translation>
    </message>
    <message>
        <source>Each level of boxes throws most triangles away, so the tests grow only with the logarithm of their number.</source>
        <translation>每一層包圍盒都排除大部分三角形，所以測試次數只隨三角形數的對數增長。</translation>
    </message>
    <message>
        <source>The cost of the search: %1</source>
        <translation>搜尋的代價：%1</translation>
    </message>
    <message>
        <source>volumes</source>
        <translation>包圍體</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>triangles in the scene</source>
        <translation>場景中的三角形</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>點擊的 %1</translation>
    </message>
    <message>
        <source>From above: x</source>
        <translation>俯視：x</translation>
    </message>
    <message>
        <source>From the side: y</source>
        <translation>側視：y</translation>
    </message>
    <message>
        <source>Open this ray and box</source>
        <translation>開啟這條射線和包圍盒</translation>
    </message>
    <message>
        <source>Open this ray and sphere</source>
        <translation>開啟這條射線和包圍球</translation>
    </message>
    <message>
        <source>The click&apos;s (x, y) in NDC</source>
        <translation>點選處在 NDC 中的 (x, y)</translation>
    </message>
    <message>
        <source>The ray&apos;s direction in view space, scaled so that z = −1</source>
        <translation>射線在觀察空間中的方向，縮放到 z = −1</translation>
    </message>
    <message>
        <source>The ray passes through the pixel&apos;s centre. NDC run from −1 to 1, with y up. In view space x is right, y is up, and the camera looks down −z. The field of view is vertical.</source>
        <translation>射線穿過像素中心。NDC 的範圍是 −1 到 1，y 向上。觀察空間中 x 向右，y 向上，相機朝向 −z。fov 是垂直視場角。</translation>
    </message>
    <message>
        <source>A window of w × h square pixels is clicked in column i and row j, counted from 0 at its top left. %1</source>
        <translation>視窗有 w × h 個正方形像素。點選從左數第 i 個、從上數第 j 個像素，均從 0 數起。%1</translation>
    </message>
    <message>
        <source>A window is clicked in column i and row j, counted from 0 at its top left. The picture fills a viewport of w × h square pixels, whose top left pixel is (i₀, j₀). %1 The world is right-handed.</source>
        <translation>點選視窗中從左數第 i 個、從上數第 j 個像素，均從 0 數起。畫面佔滿一個有 w × h 個正方形像素的視口，其左上角像素為 (i₀, j₀)。%1世界座標系是右手系。</translation>
    </message>
    <message>
        <source>The same direction in world space, not normalised</source>
        <translation>同一方向在世界空間中的座標，不作正規化</translation>
    </message>
    <message>
        <source>From a click to a ray</source>
        <translation>從點選到射線</translation>
    </message>
    <message>
        <source>I click high and pick low</source>
        <translation>點選上方卻選中了下方</translation>
    </message>
    <message>
        <source>Turn the row into NDC with y = 1 − 2(row + ½)/height.</source>
        <translation>用 y = 1 − 2(列 + ½)/高度 把列號換成 NDC。</translation>
    </message>
    <message>
        <source>I pick an object hidden behind another</source>
        <translation>選中了被擋住的物體</translation>
    </message>
    <message>
        <source>Test everything, and keep the hit with the smallest t.</source>
        <translation>全部測試一遍，保留 t 最小的交點。</translation>
    </message>
    <message>
        <source>Big objects steal my clicks</source>
        <translation>大物體搶走了我的點選</translation>
    </message>
    <message>
        <source>Leave the local direction unnormalised, so that t means the same for every object.</source>
        <translation>不要正規化局部方向，這樣 t 對每個物體的含義都相同。</translation>
    </message>
    <message>
        <source>I pick an object by clicking beside it</source>
        <translation>點在物體旁邊也選中了它</translation>
    </message>
    <message>
        <source>Reject the hit when u + v &gt; 1 as well.</source>
        <translation>u + v &gt; 1 時也要判為未命中。</translation>
    </message>
    <message>
        <source>Clicks miss at the left and right of the window</source>
        <translation>在視窗左右兩側點不準</translation>
    </message>
    <message>
        <source>Multiply the ray&apos;s x by width/height.</source>
        <translation>把射線的 x 乘以寬高比。</translation>
    </message>
    <message>
        <source>Clicks miss at the top and bottom of the window</source>
        <translation>在視窗上下兩端點不準</translation>
    </message>
    <message>
        <source>Apply the aspect ratio to x alone.</source>
        <translation>寬高比只用於 x。</translation>
    </message>
    <message>
        <source>Picking works only for objects at the origin</source>
        <translation>只有原點處的物體才能選中</translation>
    </message>
    <message>
        <source>Transform the direction with w = 0, and only the origin with w = 1.</source>
        <translation>變換方向時取 w = 0，只有起點才取 w = 1。</translation>
    </message>
    <message>
        <source>Only the first object can be picked</source>
        <translation>只有第一個物體能選中</translation>
    </message>
    <message>
        <source>Keep the world ray, and make each object&apos;s local ray from it.</source>
        <translation>保留世界空間的射線，每個物體的局部射線都由它得出。</translation>
    </message>
    <message>
        <source>The last object in my list always wins</source>
        <translation>總是選中列表中靠後的物體</translation>
    </message>
    <message>
        <source>Set the nearest distance to infinity once, before the loop over the objects.</source>
        <translation>只在遍歷物體之前把最近距離設為無窮大一次。</translation>
    </message>
    <message>
        <source>O, D ← the given ray</source>
        <translation>O, D ← 給定的射線</translation>
    </message>
    <message>
        <source>for each object:</source>
        <translation>對每個物體：</translation>
    </message>
    <message>
        <source>if hidden: skip it</source>
        <translation>若已隱藏：跳過</translation>
    </message>
    <message>
        <source>if sphere missed: skip it</source>
        <translation>若未中包圍球：跳過</translation>
    </message>
    <message>
        <source>if box missed: skip it</source>
        <translation>若未中包圍盒：跳過</translation>
    </message>
    <message>
        <source>open boxes, nearest first</source>
        <translation>由近到遠開啟包圍盒</translation>
    </message>
    <message>
        <source>test a leaf&apos;s triangles</source>
        <translation>測試葉子中的三角形</translation>
    </message>
    <message>
        <source>test every triangle</source>
        <translation>測試每個三角形</translation>
    </message>
    <message>
        <source>if hit: keep it, stop</source>
        <translation>若命中：保留並停止</translation>
    </message>
    <message>
        <source>if hit nearer: keep it</source>
        <translation>若命中更近：保留</translation>
    </message>
    <message>
        <source>pick the kept hit, if any</source>
        <translation>若有保留的交點，選中它</translation>
    </message>
    <message>
        <source>solve |O′ + tD′|² = 1</source>
        <translation>解 |O′ + tD′|² = 1</translation>
    </message>
</context>
</TS>
