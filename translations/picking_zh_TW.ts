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
        <source>The click, from −1 to 1</source>
        <translation>點選位置，範圍 −1 到 1</translation>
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
        <translation>點選</translation>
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
        <translation>用來觀察場景的相機；null 表示使用點選時的相機。</translation>
    </message>
    <message>
        <source>The click</source>
        <translation>點選</translation>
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
        <translation>被點選的螢幕的大小。</translation>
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
        <translation>拾取：從點選到顏色</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Click anything</source>
        <translation>隨意點選</translation>
    </message>
    <message>
        <source>Click any object, then drag the background to see your ray from the side.</source>
        <translation>點選任意物體，再拖曳背景，從側面看看你的射線。</translation>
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
        <translation>映象的物體</translation>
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
        <translation>點選時的相機</translation>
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
        <source>(%1, %2) is outside the resolution of %3×%4; pixels count from 0</source>
        <translation>(%1, %2) 超出了解析度 %3×%4；像素從 0 開始計數</translation>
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
        <source>From the pixel to −1…1</source>
        <translation>從像素到 −1…1</translation>
    </message>
    <message>
        <source>The centre of pixel (i, j) is rescaled to normalised device coordinates. Rows count down but y runs up, so y is flipped.</source>
        <translation>把像素 (i, j) 的中心換算為正規化裝置座標。列號向下增大而 y 向上增大，所以要翻轉 y。</translation>
    </message>
    <message>
        <source>The row is rescaled just as the column is, so the ray leaves at the mirror image of the click.</source>
        <translation>縱向和橫向用了同樣的換算，所以射線從點選位置的上下映象處射出。</translation>
    </message>
    <message>
        <source>The ray through that point</source>
        <translation>穿過該點的射線</translation>
    </message>
    <message>
        <source>It starts at the eye O. Undoing the projection gives its direction in view space, and the camera&apos;s axes C turn that into the world.</source>
        <translation>射線從眼睛 O 出發。逆轉投影得到它在觀察空間中的方向，再用相機的座標軸 C 轉到世界空間。</translation>
    </message>
    <message>
        <source>Orthographic rays all run straight ahead, so the click moves the origin instead, along the camera&apos;s axes C.</source>
        <translation>正交投影的射線都筆直向前，所以點選改變的是起點：它沿相機的座標軸 C 移動。</translation>
    </message>
    <message>
        <source>It is already in world space, and t counts in lengths of D.</source>
        <translation>它已經在世界空間中，t 以 D 的長度為單位。</translation>
    </message>
    <message>
        <source>The inverse of its model matrix M takes the ray into its local space, where its %1 triangles are tested.</source>
        <translation>用模型矩陣 M 的逆把射線變換到它的局部空間，在那裡測試它的 %1 個三角形。</translation>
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
        <source>Search: %1</source>
        <translation>搜尋：%1</translation>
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
        <translation>點選靠上的位置</translation>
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
</context>
</TS>
