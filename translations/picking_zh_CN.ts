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
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>The click, from −1 to 1</source>
        <translation>点击位置，范围 −1 到 1</translation>
    </message>
    <message>
        <source>The ray as given</source>
        <translation>给定的射线</translation>
    </message>
    <message>
        <source>The nearest hit on each object</source>
        <translation>每个物体上最近的交点</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>See the ray from the side</source>
        <translation>从侧面看射线</translation>
    </message>
    <message>
        <source>Look along the ray</source>
        <translation>沿射线看</translation>
    </message>
    <message>
        <source>The camera that the scene is seen through; null uses the click&apos;s.</source>
        <translation>用来观察场景的相机；null 表示使用点击时的相机。</translation>
    </message>
    <message>
        <source>The click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>列号和行号，从左上角的 0 开始。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>The size of the screen that was clicked.</source>
        <translation>被点击的屏幕的大小。</translation>
    </message>
    <message>
        <source>Type a ray instead</source>
        <translation>改为直接输入射线</translation>
    </message>
    <message>
        <source>In world space. It overrides the pixel; null for none.</source>
        <translation>位于世界空间，优先于像素；null 表示不使用。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Picking: from a click to a colour</source>
        <translation>拾取：从点击到颜色</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Click anything</source>
        <translation>随意点击</translation>
    </message>
    <message>
        <source>Click any object, then drag the background to see your ray from the side.</source>
        <translation>点击任意物体，再拖动背景，从侧面看看你的射线。</translation>
    </message>
    <message>
        <source>The ray from the side</source>
        <translation>从侧面看到的射线</translation>
    </message>
    <message>
        <source>Drag the ring across the little screen. Where does the ray land?</source>
        <translation>在小屏幕上拖动圆圈。射线会落在哪里？</translation>
    </message>
    <message>
        <source>The nearest of several</source>
        <translation>多个交点中最近的</translation>
    </message>
    <message>
        <source>Step from the start. How often does the nearest hit so far change?</source>
        <translation>从头逐步执行。“目前最近”的交点换了几次？</translation>
    </message>
    <message>
        <source>Through the hole</source>
        <translation>穿过空洞</translation>
    </message>
    <message>
        <source>This ray threads the knot. How far must the ring move to hit it?</source>
        <translation>这条射线从三叶结中间穿过。圆圈要移动多远才能命中它？</translation>
    </message>
    <message>
        <source>In the highlight</source>
        <translation>在高光里</translation>
    </message>
    <message>
        <source>Raise n, then drag the light. Which term changes, and why is it white?</source>
        <translation>增大 n，再拖动光源。哪一项在变？它为什么是白色的？</translation>
    </message>
    <message>
        <source>The unlit side</source>
        <translation>背光的一面</translation>
    </message>
    <message>
        <source>Move the kd and ks sliders. Why does this pixel stay the same?</source>
        <translation>移动 kd 和 ks 滑块。为什么这个像素不变？</translation>
    </message>
    <message>
        <source>Two coloured lights</source>
        <translation>两个彩色光源</translation>
    </message>
    <message>
        <source>Drag each light. Which of them gives this point more of its colour?</source>
        <translation>分别拖动两个光源。哪一个对这一点的颜色贡献更大？</translation>
    </message>
    <message>
        <source>Flat triangles, smooth light</source>
        <translation>平的三角形，光滑的明暗</translation>
    </message>
    <message>
        <source>Drag the ring over an edge. The triangle changes; why does the colour not jump?</source>
        <translation>把圆圈拖过一条边。三角形换了，颜色为什么没有跳变？</translation>
    </message>
    <message>
        <source>A stretched object behind</source>
        <translation>后方被拉伸的物体</translation>
    </message>
    <message>
        <source>Switch on “Distances compared in local space”. Why does the far one win?</source>
        <translation>打开“在局部空间比较距离”。为什么远处的物体胜出？</translation>
    </message>
    <message>
        <source>A mirrored object</source>
        <translation>镜像的物体</translation>
    </message>
    <message>
        <source>One knot has scale x = −1.5. Pick both: is the front still the outside?</source>
        <translation>有一个三叶结的 x 缩放为 −1.5。两个都点一点：正面仍是外侧吗？</translation>
    </message>
    <message>
        <source>Moving an object</source>
        <translation>移动物体</translation>
    </message>
    <message>
        <source>Drag the torus by its handles. Only M changes: watch O′ and D′ in its step.</source>
        <translation>用控制柄拖动圆环。只有 M 在变：留意它那一步中的 O′ 和 D′。</translation>
    </message>
    <message>
        <source>A ray of your own</source>
        <translation>你自己的射线</translation>
    </message>
    <message>
        <source>Drag O and D, or type them. What does doubling D do to t?</source>
        <translation>拖动或输入 O 和 D。把 D 加倍，t 会怎样？</translation>
    </message>
    <message>
        <source>y not flipped</source>
        <translation>没有翻转 y</translation>
    </message>
    <message>
        <source>Rows count downwards and y upwards, so a click above the middle picks below it.</source>
        <translation>行号向下增大而 y 向上增大，所以点击上半部分却拾取到下半部分。</translation>
    </message>
    <message>
        <source>First hit taken for the nearest</source>
        <translation>把第一个交点当作最近的</translation>
    </message>
    <message>
        <source>The list is in no order of distance, so the first hit may be a hidden one.</source>
        <translation>列表并不按距离排序，所以第一个交点可能是被遮挡的。</translation>
    </message>
    <message>
        <source>Distances compared in local space</source>
        <translation>在局部空间比较距离</translation>
    </message>
    <message>
        <source>Renormalising the local direction gives each object its own unit of t, so large ones seem near.</source>
        <translation>把局部方向重新归一化后，每个物体的 t 各有各的单位，大的物体就显得近。</translation>
    </message>
    <message>
        <source>No u + v test</source>
        <translation>不测试 u + v</translation>
    </message>
    <message>
        <source>Each triangle is taken for a parallelogram, which sticks out in front of its neighbours.</source>
        <translation>每个三角形都被当成平行四边形，伸到相邻三角形的前面。</translation>
    </message>
    <message>
        <source>The click&apos;s camera</source>
        <translation>点击时的相机</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The mesh round the hit</source>
        <translation>交点周围的网格</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>(%1, %2) is outside the resolution of %3×%4; pixels count from 0</source>
        <translation>(%1, %2) 超出了分辨率 %3×%4；像素从 0 开始计数</translation>
    </message>
    <message>
        <source>t of each object that is hit</source>
        <translation>各个被命中物体的 t</translation>
    </message>
    <message>
        <source>No object is hit</source>
        <translation>没有命中任何物体</translation>
    </message>
    <message>
        <source>I, by degrees from R to V</source>
        <translation>I 随 R 与 V 夹角（度）的变化</translation>
    </message>
    <message>
        <source>Open this triangle and point</source>
        <translation>打开这个三角形和点</translation>
    </message>
    <message>
        <source>Open this ray and triangle</source>
        <translation>打开这条射线和三角形</translation>
    </message>
    <message>
        <source>From the pixel to −1…1</source>
        <translation>从像素到 −1…1</translation>
    </message>
    <message>
        <source>The centre of pixel (i, j) is rescaled to normalised device coordinates. Rows count down but y runs up, so y is flipped.</source>
        <translation>把像素 (i, j) 的中心换算为归一化设备坐标。行号向下增大而 y 向上增大，所以要翻转 y。</translation>
    </message>
    <message>
        <source>The row is rescaled just as the column is, so the ray leaves at the mirror image of the click.</source>
        <translation>纵向和横向用了同样的换算，所以射线从点击位置的上下镜像处射出。</translation>
    </message>
    <message>
        <source>The ray through that point</source>
        <translation>穿过该点的射线</translation>
    </message>
    <message>
        <source>It starts at the eye O. Undoing the projection gives its direction in view space, and the camera&apos;s axes C turn that into the world.</source>
        <translation>射线从眼睛 O 出发。逆转投影得到它在观察空间中的方向，再用相机的坐标轴 C 转到世界空间。</translation>
    </message>
    <message>
        <source>Orthographic rays all run straight ahead, so the click moves the origin instead, along the camera&apos;s axes C.</source>
        <translation>正交投影的射线都笔直向前，所以点击改变的是起点：它沿相机的坐标轴 C 移动。</translation>
    </message>
    <message>
        <source>It is already in world space, and t counts in lengths of D.</source>
        <translation>它已经在世界空间中，t 以 D 的长度为单位。</translation>
    </message>
    <message>
        <source>The inverse of its model matrix M takes the ray into its local space, where its %1 triangles are tested.</source>
        <translation>用模型矩阵 M 的逆把射线变换到它的局部空间，在那里测试它的 %1 个三角形。</translation>
    </message>
    <message>
        <source>The inverse of its model matrix M takes the ray into its local space, where it is the unit sphere.</source>
        <translation>用模型矩阵 M 的逆把射线变换到它的局部空间，在那里它就是单位球面。</translation>
    </message>
    <message>
        <source>The local direction is made a unit vector, so this t is in the object&apos;s own units, and cannot be compared with another&apos;s.</source>
        <translation>局部方向被化为单位向量，所以这个 t 用的是该物体自己的单位，不能与其他物体的比较。</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>搜索：%1</translation>
    </message>
    <message>
        <source>nearest so far</source>
        <translation>目前最近</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>D was transformed but never rescaled, so t means the same in every object, and the least is what the eye sees.</source>
        <translation>D 只做了变换而没有重新缩放，所以 t 在每个物体中含义相同，最小的就是眼睛看到的。</translation>
    </message>
    <message>
        <source>These distances are in different units, so the least need not be the nearest.</source>
        <translation>这些距离的单位各不相同，所以最小的未必最近。</translation>
    </message>
    <message>
        <source>The search stopped at its first hit, so anything nearer that comes later in the list was never tested.</source>
        <translation>搜索在第一个交点处就停止了，列表中靠后而更近的物体根本没有被测试。</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>拾取到：%1</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>没有拾取到物体</translation>
    </message>
    <message>
        <source>The ray meets no object, so there is no point to light, and the background shows.</source>
        <translation>射线没有碰到任何物体，所以没有需要计算光照的点，显示的是背景。</translation>
    </message>
    <message>
        <source>Möller–Trumbore on triangle %1</source>
        <translation>对三角形 %1 执行 Möller–Trumbore</translation>
    </message>
    <message>
        <source>This is the test that won. It runs in the object&apos;s local space, so O and D now stand for O′ and D′.</source>
        <translation>这就是胜出的那次测试。它在物体的局部空间中进行，所以下面的 O 和 D 指 O′ 和 D′。</translation>
    </message>
    <message>
        <source>Where the ray meets the sphere</source>
        <translation>射线与球面的交点</translation>
    </message>
    <message>
        <source>An exact sphere has no triangles. Putting the local ray into its equation gives a quadratic, with a = D′·D′ and b = 2O′·D′.</source>
        <translation>精确球面没有三角形。把局部射线代入它的方程得到二次方程，其中 a = D′·D′，b = 2O′·D′。</translation>
    </message>
    <message>
        <source>The point in the world</source>
        <translation>世界空间中的点</translation>
    </message>
    <message>
        <source>The model matrix takes the local point back into the world.</source>
        <translation>模型矩阵把局部空间的点变换回世界空间。</translation>
    </message>
    <message>
        <source>A model matrix keeps weights, so the same three place P among the vertices in world space.</source>
        <translation>模型矩阵不改变权重，所以同样的三个权重在世界空间的顶点之间确定 P。</translation>
    </message>
    <message>
        <source>The same weights blend the vertices&apos; normals, which makes flat triangles look like a smooth surface.</source>
        <translation>用同样的权重混合各顶点的法线，使平的三角形看起来像光滑的曲面。</translation>
    </message>
    <message>
        <source>A point of the unit sphere is its own normal, and the inverse transpose keeps it perpendicular in the world.</source>
        <translation>单位球面上的点就是它自己的法线，逆转置矩阵使它在世界空间中仍与表面垂直。</translation>
    </message>
    <message>
        <source>The ray has met the back of the surface, so the normal is reversed to face it.</source>
        <translation>射线碰到的是表面的背面，所以把法线反向，使它朝向射线。</translation>
    </message>
    <message>
        <source>The normal at the point</source>
        <translation>该点的法线</translation>
    </message>
    <message>
        <source>A click near the top</source>
        <translation>点击靠上的位置</translation>
    </message>
    <message>
        <source>Switch on “y not flipped”. Along which line is the pick still right?</source>
        <translation>打开“没有翻转 y”。沿哪条线拾取仍然正确？</translation>
    </message>
    <message>
        <source>This is the pixel as seen along the ray. From the side, V differs, and so may the highlight.</source>
        <translation>这是沿射线看到的像素。从侧面看时 V 不同，高光也可能不同。</translation>
    </message>
    <message>
        <source>The test gives t and the weights, which hold in every space, and the point in local space.</source>
        <translation>测试给出 t 和权重（它们在任何空间中都成立），以及局部空间中的交点。</translation>
    </message>
</context>
</TS>
