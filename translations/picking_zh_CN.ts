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
        <source>It is already in world space, and t counts in lengths of D.</source>
        <translation>它已经在世界空间中，t 以 D 的长度为单位。</translation>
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
    <message>
        <source>screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>view</source>
        <translation>观察</translation>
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
        <translation>被点击的像素</translation>
    </message>
    <message>
        <source>What the camera sees</source>
        <translation>相机看到的画面</translation>
    </message>
    <message>
        <source>D in each space</source>
        <translation>各空间中的 D</translation>
    </message>
    <message>
        <source>The click, then the origin O</source>
        <translation>点击位置，然后是起点 O</translation>
    </message>
    <message>
        <source>The click, then the direction D</source>
        <translation>点击位置，然后是方向 D</translation>
    </message>
    <message>
        <source>volumes tested</source>
        <translation>已测试包围体</translation>
    </message>
    <message>
        <source>volumes rejected</source>
        <translation>已排除包围体</translation>
    </message>
    <message>
        <source>triangles tested</source>
        <translation>已测试三角形</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>未显示</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>The mouse gives a column i and a row j. Direct3D also counts from the top left, so just add a half to reach the pixel&apos;s centre.</source>
        <translation>鼠标给出列号 i 和行号 j。Direct3D 同样从左上角算起，所以只需各加一半，就到了像素中心。</translation>
    </message>
    <message>
        <source>The mouse gives a column i and a row j from the top. Add a half to reach the pixel&apos;s centre, and flip y, which in OpenGL runs up.</source>
        <translation>鼠标给出列号 i 和从上往下数的行号 j。各加一半到达像素中心，再翻转 y，因为 OpenGL 的 y 向上。</translation>
    </message>
    <message>
        <source>The mouse&apos;s row is used as it comes, but OpenGL&apos;s y runs up, so the ray will leave at the mirror image of the click.</source>
        <translation>鼠标的行号被直接使用，但 OpenGL 的 y 向上，所以射线会从点击处的镜像位置射出。</translation>
    </message>
    <message>
        <source>Screen: the centre of the pixel</source>
        <translation>屏幕：像素的中心</translation>
    </message>
    <message>
        <source>Drawing ends with S, which stretches −1…1 over a viewport of w×h pixels at (x₀, y₀), and depth over z₀…z₁. Picking must undo it.</source>
        <translation>绘制的最后一步是 S：它把 −1…1 拉伸到位于 (x₀, y₀)、大小为 w×h 像素的视口，把深度拉伸到 z₀…z₁。拾取要把它逆回去。</translation>
    </message>
    <message>
        <source>The minus of −h/2 is missing, so the ray will leave at the mirror image of the click.</source>
        <translation>−h/2 少了负号，所以射线会从点击处的镜像位置射出。</translation>
    </message>
    <message>
        <source>Screen: the viewport matrix</source>
        <translation>屏幕：视口矩阵</translation>
    </message>
    <message>
        <source>The inverse of S gives normalised device coordinates. A click has no depth, so it is given the near plane&apos;s.</source>
        <translation>S 的逆矩阵给出归一化设备坐标。点击没有深度，所以取近平面的深度。</translation>
    </message>
    <message>
        <source>The click is outside the viewport, so it lands beyond −1…1, and its ray may pick what was never drawn.</source>
        <translation>点击在视口之外，所以落在 −1…1 以外，它的射线可能拾取到从未画出的东西。</translation>
    </message>
    <message>
        <source>NDC: undo the viewport</source>
        <translation>NDC：视口变换的逆</translation>
    </message>
    <message>
        <source>P takes the frustum from n = %1 to f = %2 into NDC. Only P₀₀ and P₁₁ matter to the ray; the next step finds d and r.</source>
        <translation>P 把从 n = %1 到 f = %2 的视锥变换到 NDC。只有 P₀₀ 和 P₁₁ 与射线有关；下一步求 d 和 r。</translation>
    </message>
    <message>
        <source>P takes the box from n = %1 to f = %2 into NDC; b is its height and r the aspect ratio. Only P₀₀ and P₁₁ matter to the ray.</source>
        <translation>P 把从 n = %1 到 f = %2 的长方体变换到 NDC；b 是它的高，r 是宽高比。只有 P₀₀ 和 P₁₁ 与射线有关。</translation>
    </message>
    <message>
        <source>View: the projection matrix</source>
        <translation>观察空间：投影矩阵</translation>
    </message>
    <message>
        <source>The aspect ratio is left out, as if the window were square, so x is wrong everywhere but in the middle column.</source>
        <translation>漏掉了宽高比，相当于把窗口当成正方形，所以除了正中一列，x 处处都错。</translation>
    </message>
    <message>
        <source>The aspect ratio stretches y too, though the field of view has already fixed the height, so y is wrong everywhere but in the middle row.</source>
        <translation>视场角已经确定了高度，宽高比却把 y 也拉伸了，所以除了正中一行，y 处处都错。</translation>
    </message>
    <message>
        <source>View: the projection window</source>
        <translation>观察空间：投影窗口</translation>
    </message>
    <message>
        <source>At the distance d, the camera sees a window that is 2 high and 2r wide. So NDC, widened by r, is a point Q of that window.</source>
        <translation>在距离 d 处，相机看到的窗口高为 2、宽为 2r。所以把 NDC 横向放大 r 倍，就是该窗口上的点 Q。</translation>
    </message>
    <message>
        <source>View: similar triangles</source>
        <translation>观察空间：相似三角形</translation>
    </message>
    <message>
        <source>View: parallel rays</source>
        <translation>观察空间：平行射线</translation>
    </message>
    <message>
        <source>The ray runs from the eye through Q. Shrink that triangle from depth d to depth 1, and its sides are the ray&apos;s direction.</source>
        <translation>射线从视点出发穿过 Q。把这个三角形从深度 d 缩放到深度 1，它的边就给出射线的方向。</translation>
    </message>
    <message>
        <source>Orthographic rays all run straight ahead, so undoing the projection gives the ray&apos;s origin, and not its direction.</source>
        <translation>正交投影的射线都笔直向前，所以逆投影得到的是射线的起点，而不是方向。</translation>
    </message>
    <message>
        <source>World: the view matrix</source>
        <translation>世界空间：观察矩阵</translation>
    </message>
    <message>
        <source>V takes the world into view space. The columns of its inverse are just the camera&apos;s right, up and backward axes, and the eye.</source>
        <translation>V 把世界空间变换到观察空间。其逆矩阵的各列正是相机的右、上、后三个轴和视点。</translation>
    </message>
    <message>
        <source>Direct3D is left-handed, so every z of the scene is negated. The rows of V&apos;s inverse are the camera&apos;s right, up and forward axes, and the eye.</source>
        <translation>Direct3D 用左手系，所以场景中的 z 全部取反。V 的逆矩阵的各行是相机的右、上、前三个轴和视点。</translation>
    </message>
    <message>
        <source>World: the ray</source>
        <translation>世界空间：射线</translation>
    </message>
    <message>
        <source>The origin O is a point, with w = 1, so it is turned and moved. The direction D has w = 0, so it is only turned.</source>
        <translation>起点 O 是点，w = 1，所以既旋转又平移。方向 D 的 w = 0，所以只旋转。</translation>
    </message>
    <message>
        <source>It is already in world space. Direct3D is left-handed, so every z of the scene is negated.</source>
        <translation>它已经在世界空间中。Direct3D 用左手系，所以场景中的 z 全部取反。</translation>
    </message>
    <message>
        <source>Every triangle</source>
        <translation>逐个三角形</translation>
    </message>
    <message>
        <source>Sphere first</source>
        <translation>先测包围球</translation>
    </message>
    <message>
        <source>AABB first</source>
        <translation>先测 AABB</translation>
    </message>
    <message>
        <source>This is the test that won, with O and D for O′ and D′. It is the same in either convention, so from here on z is the scene&apos;s own again.</source>
        <translation>这是胜出的那次测试，O 和 D 代表 O′ 和 D′。它在两种约定下相同，所以从这里起 z 恢复为场景自己的 z。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>OpenGL&apos;s is right-handed, with column vectors; Direct3D&apos;s left-handed, with row vectors.</source>
        <translation>OpenGL 用右手系和列向量；Direct3D 用左手系和行向量。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Steps end at</source>
        <translation>步骤止于</translation>
    </message>
    <message>
        <source>The ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>The hit</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>The colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Tests and time are measured on the starting scene, as its meshes are made finer.</source>
        <translation>测试次数和时间是在初始场景上、逐步加密网格测得的。</translation>
    </message>
    <message>
        <source>Follows the steps</source>
        <translation>跟随步骤</translation>
    </message>
    <message>
        <source>Tests made</source>
        <translation>测试次数</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>实测时间</translation>
    </message>
    <message>
        <source>Near and far</source>
        <translation>近平面和远平面</translation>
    </message>
    <message>
        <source>For the projection matrix and the frustum; they cut neither the picture nor the ray. Null fits them to the scene.</source>
        <translation>用于投影矩阵和视锥；它们既不裁剪画面，也不截断射线。null 表示按场景自动确定。</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Its top left, in pixels from the window&apos;s.</source>
        <translation>视口的左上角，从窗口左上角算起，以像素计。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Null reaches the window&apos;s bottom right.</source>
        <translation>null 表示一直延伸到窗口的右下角。</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>深度范围</translation>
    </message>
    <message>
        <source>The depths that the near and far planes are given.</source>
        <translation>近平面和远平面对应的深度。</translation>
    </message>
    <message>
        <source>it must lie inside the resolution of %1×%2</source>
        <translation>必须位于 %1×%2 的分辨率之内</translation>
    </message>
    <message>
        <source>its ends must differ, or the viewport matrix has no inverse</source>
        <translation>两端不能相等，否则视口矩阵不可逆</translation>
    </message>
    <message>
        <source>the near plane must be nearer than the far plane</source>
        <translation>近平面必须比远平面更近</translation>
    </message>
    <message>
        <source>Local view</source>
        <translation>局部视角</translation>
    </message>
    <message>
        <source>The yaw and pitch, in degrees, added to the view of an object&apos;s local space.</source>
        <translation>观看物体的局部空间时附加的偏航角和俯仰角，以度计。</translation>
    </message>
    <message>
        <source>Local space: %1</source>
        <translation>局部空间：%1</translation>
    </message>
    <message>
        <source>NDC, by column i and row j</source>
        <translation>NDC 随列号 i 和行号 j 的变化</translation>
    </message>
    <message>
        <source>d, by the field of view in degrees</source>
        <translation>d 随视场角（度）的变化</translation>
    </message>
    <message>
        <source>Tests made on each object</source>
        <translation>每个物体上的测试次数</translation>
    </message>
    <message>
        <source>Measured µs a pick, by triangles</source>
        <translation>每次拾取的实测微秒数与三角形数</translation>
    </message>
    <message>
        <source>Tests a pick, by triangles</source>
        <translation>每次拾取的测试次数与三角形数</translation>
    </message>
    <message>
        <source>branch-free</source>
        <translation>无分支</translation>
    </message>
    <message>
        <source>From the click to the ray</source>
        <translation>从点击到射线</translation>
    </message>
    <message>
        <source>Step from the start, and drag the click in each space. What happens in the others?</source>
        <translation>从头单步执行，并在每个空间中拖动点击位置。其他空间里有什么变化？</translation>
    </message>
    <message>
        <source>Direct3D&apos;s convention</source>
        <translation>Direct3D 的约定</translation>
    </message>
    <message>
        <source>Switch between the conventions at any step. Which numbers change, and does the ray?</source>
        <translation>在任意一步切换两种约定。哪些数变了？射线变了吗？</translation>
    </message>
    <message>
        <source>A viewport inside the window</source>
        <translation>窗口中的视口</translation>
    </message>
    <message>
        <source>Go to step 2 and drag the viewport&apos;s corner. Why does the same pixel give another ray?</source>
        <translation>到第 2 步，拖动视口的角点。为什么同一个像素给出了另一条射线？</translation>
    </message>
    <message>
        <source>An orthographic camera</source>
        <translation>正交相机</translation>
    </message>
    <message>
        <source>Drag the click. Which part of the ray moves now, and which stays?</source>
        <translation>拖动点击位置。现在射线的哪一部分在动，哪一部分不变？</translation>
    </message>
    <message>
        <source>Search: every triangle</source>
        <translation>搜索：逐个三角形</translation>
    </message>
    <message>
        <source>Click the sky. How many triangles were tested to find nothing?</source>
        <translation>点击空白处。一个也没命中，却测试了多少个三角形？</translation>
    </message>
    <message>
        <source>Search: spheres first</source>
        <translation>搜索：先测包围球</translation>
    </message>
    <message>
        <source>Find a click that enters a sphere and misses its object. What did that cost?</source>
        <translation>找一个进入了包围球却没有命中物体的点击。它的代价是多少？</translation>
    </message>
    <message>
        <source>Search: boxes first</source>
        <translation>搜索：先测包围盒</translation>
    </message>
    <message>
        <source>Switch between spheres and boxes. Which objects does each fit better?</source>
        <translation>在包围球和包围盒之间切换。它们各自更贴合哪些物体？</translation>
    </message>
    <message>
        <source>Search: a BVH</source>
        <translation>搜索：BVH</translation>
    </message>
    <message>
        <source>Step down through the knot&apos;s boxes, then raise its detail. How many more tests are made?</source>
        <translation>沿着三叶结的包围盒逐层单步深入，再提高它的精细度。测试多了几次？</translation>
    </message>
    <message>
        <source>What a search costs</source>
        <translation>搜索的代价</translation>
    </message>
    <message>
        <source>The plot is measured on this computer. Which curve stays flat, and do early exits pay?</source>
        <translation>图表是在这台电脑上实测的。哪条曲线保持平坦？提前退出划算吗？</translation>
    </message>
    <message>
        <source>A hidden object</source>
        <translation>隐藏的物体</translation>
    </message>
    <message>
        <source>The sphere is hidden, so the ray passes through it. Show it again under Objects.</source>
        <translation>球被隐藏了，所以射线穿过了它。在“物体”中让它重新显示。</translation>
    </message>
    <message>
        <source>A click near the side</source>
        <translation>靠近侧边的点击</translation>
    </message>
    <message>
        <source>Switch on “Aspect ratio left out”. Along which line is the pick still right?</source>
        <translation>打开“漏掉宽高比”。沿哪条线拾取仍然正确？</translation>
    </message>
    <message>
        <source>A click below the middle</source>
        <translation>中线以下的点击</translation>
    </message>
    <message>
        <source>Switch on “Aspect ratio applied to y too”. What shape of screen would hide this mistake?</source>
        <translation>打开“宽高比也用在 y 上”。什么形状的屏幕会掩盖这个错误？</translation>
    </message>
    <message>
        <source>A row of small objects</source>
        <translation>一排小物体</translation>
    </message>
    <message>
        <source>Switch on “Direction transformed as a point”. Which object is still picked rightly, and why?</source>
        <translation>打开“把方向当作点来变换”。哪个物体仍能被正确拾取？为什么？</translation>
    </message>
    <message>
        <source>Three objects in a row</source>
        <translation>排成一排的三个物体</translation>
    </message>
    <message>
        <source>Switch on “Ray overwritten”. Why is only the first object in the list still picked rightly?</source>
        <translation>打开“射线被覆盖”。为什么只有列表中的第一个物体仍能被正确拾取？</translation>
    </message>
    <message>
        <source>Aspect ratio left out</source>
        <translation>漏掉宽高比</translation>
    </message>
    <message>
        <source>The window is taken for a square, so on a wide screen every ray leans towards the middle.</source>
        <translation>窗口被当成正方形，所以在宽屏上每条射线都偏向中间。</translation>
    </message>
    <message>
        <source>Aspect ratio applied to y too</source>
        <translation>宽高比也用在 y 上</translation>
    </message>
    <message>
        <source>The field of view already fixes the height, so on a wide screen every ray leans too far up or down.</source>
        <translation>视场角已经确定了高度，所以在宽屏上每条射线都过于偏上或偏下。</translation>
    </message>
    <message>
        <source>Direction transformed as a point</source>
        <translation>把方向当作点来变换</translation>
    </message>
    <message>
        <source>With w = 1 the direction is moved as well as turned, so only objects at the origin get the right ray.</source>
        <translation>w = 1 时方向不仅被旋转，还被平移，所以只有位于原点的物体得到正确的射线。</translation>
    </message>
    <message>
        <source>Ray overwritten</source>
        <translation>射线被覆盖</translation>
    </message>
    <message>
        <source>The local ray is stored over the world&apos;s, so each object gets the transforms of all before it.</source>
        <translation>局部射线覆盖了世界空间的射线，所以每个物体都叠加了它之前所有物体的变换。</translation>
    </message>
    <message>
        <source>Nearest reset for each object</source>
        <translation>每个物体都重置最近距离</translation>
    </message>
    <message>
        <source>Objects are never compared with each other, so the last one that is hit wins.</source>
        <translation>物体之间从不比较，所以最后一个被命中的物体胜出。</translation>
    </message>
    <message>
        <source>Pixel in the picture</source>
        <translation>画面中的像素</translation>
    </message>
    <message>
        <source>Viewport corner</source>
        <translation>视口的角点</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1：跳过</translation>
    </message>
    <message>
        <source>It is hidden, so it was not drawn, and a click must not pick it even where the ray passes through it.</source>
        <translation>它被隐藏了，没有画出来，所以即使射线穿过它，点击也不能拾取它。</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>测试次数</translation>
    </message>
    <message>
        <source>The inverse of its model matrix M brings the ray to the mesh. That is 2 products, where moving its vertices into the world would be %1.</source>
        <translation>模型矩阵 M 的逆把射线带到网格所在的空间。这只需 2 次乘法，而把顶点变换到世界空间需要 %1 次。</translation>
    </message>
    <message>
        <source>The local direction is then divided by its length of %1, so t will be in the object&apos;s own units.</source>
        <translation>随后局部方向被除以它的长度 %1，所以 t 将以该物体自己的单位来计量。</translation>
    </message>
    <message>
        <source>D is given w = 1, like a point, so the object&apos;s position is taken off it, and the ray swings aside.</source>
        <translation>D 像点一样取了 w = 1，于是被减去了物体的位置，射线偏向一旁。</translation>
    </message>
    <message>
        <source>O and D still hold the last object&apos;s local ray, so its transform and this one pile up.</source>
        <translation>O 和 D 里还是上一个物体的局部射线，所以它的变换和这次的变换叠加在了一起。</translation>
    </message>
    <message>
        <source>%1: into local space</source>
        <translation>%1：进入局部空间</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>%1: its bounding sphere</source>
        <translation>%1：包围球</translation>
    </message>
    <message>
        <source>%1: its bounding box</source>
        <translation>%1：包围盒</translation>
    </message>
    <message>
        <source>The ray enters the volume, so it may hit one of the %1 triangles inside, and the search must go on.</source>
        <translation>射线进入了包围体，可能命中其中 %1 个三角形之一，所以搜索必须继续。</translation>
    </message>
    <message>
        <source>The ray misses the volume, so it cannot hit any of the %1 triangles inside. One test has spared them all.</source>
        <translation>射线没有碰到包围体，也就不可能命中其中的 %1 个三角形。一次测试就把它们全省掉了。</translation>
    </message>
    <message>
        <source>boxes tested</source>
        <translation>已测试包围盒</translation>
    </message>
    <message>
        <source>triangles spared</source>
        <translation>省掉的三角形</translation>
    </message>
    <message>
        <source>%1 entered</source>
        <translation>进入 %1 个</translation>
    </message>
    <message>
        <source>all rejected</source>
        <translation>全部排除</translation>
    </message>
    <message>
        <source>%1: the boxes of level %2</source>
        <translation>%1：第 %2 层的包围盒</translation>
    </message>
    <message>
        <source>The open box holds smaller ones. Those that the ray misses, or meets only beyond a known hit, are rejected; the rest are opened, nearest first.</source>
        <translation>打开的盒子里装着更小的盒子。射线碰不到的，或在已知交点之后才碰到的，都被排除；其余的由近到远依次打开。</translation>
    </message>
    <message>
        <source>%1: boxes behind the hit</source>
        <translation>%1：交点后方的包围盒</translation>
    </message>
    <message>
        <source>These boxes were waiting their turn. The ray enters them only beyond the nearest hit so far, so they are never opened.</source>
        <translation>这些盒子还在排队等候。射线在目前最近的交点之后才进入它们，所以它们不会被打开。</translation>
    </message>
    <message>
        <source>%1: a leaf&apos;s triangles</source>
        <translation>%1：叶节点中的三角形</translation>
    </message>
    <message>
        <source>%1: every triangle</source>
        <translation>%1：逐个三角形</translation>
    </message>
    <message>
        <source>This box is a leaf: it holds a few triangles and no boxes, so each of them is tested against the ray.</source>
        <translation>这个盒子是叶节点：里面只有几个三角形，没有盒子，所以逐个与射线求交。</translation>
    </message>
    <message>
        <source>Möller–Trumbore tests the triangles in the order in which they are stored. Each one that is hit is a candidate.</source>
        <translation>Möller–Trumbore 按存储顺序测试各三角形。每个被命中的三角形都是候选。</translation>
    </message>
    <message>
        <source>candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>%1: triangle %2 is hit</source>
        <translation>%1：命中三角形 %2</translation>
    </message>
    <message>
        <source>The search stops here, though a nearer triangle may be still to come.</source>
        <translation>搜索到此为止，尽管后面可能还有更近的三角形。</translation>
    </message>
    <message>
        <source>A ray may pierce a mesh many times and in any order, so each candidate is compared with the nearest on this object so far.</source>
        <translation>射线可能多次穿过网格，且顺序不定，所以每个候选都要与该物体上目前最近的交点比较。</translation>
    </message>
    <message>
        <source>%1: the rest of the search</source>
        <translation>%1：余下的搜索</translation>
    </message>
    <message>
        <source>The search goes on in the same way. An object gets at most %1 steps, so this one sums up the rest.</source>
        <translation>搜索以同样的方式继续。每个物体最多显示 %1 步，所以这一步汇总了其余部分。</translation>
    </message>
    <message>
        <source>%1: missed</source>
        <translation>%1：未命中</translation>
    </message>
    <message>
        <source>The ray meets nothing of this object, so the nearest hit so far stays as it was.</source>
        <translation>射线没有碰到这个物体的任何部分，所以目前最近的交点保持不变。</translation>
    </message>
    <message>
        <source>M turned and stretched D along with the object, so its t is the world&apos;s t too, and can be compared with the other objects&apos;.</source>
        <translation>D 与物体一起经过了旋转和缩放，所以这里的 t 也就是世界空间的 t，可以与其他物体的 t 比较。</translation>
    </message>
    <message>
        <source>The nearest distance was reset for this object, so its hit wins however far away it is.</source>
        <translation>最近距离在这个物体处被重置了，所以它的交点无论多远都会胜出。</translation>
    </message>
    <message>
        <source>%1: against the other objects</source>
        <translation>%1：与其他物体比较</translation>
    </message>
    <message>
        <source>This is the nearest hit of the wrong ray, so it need not be under the click.</source>
        <translation>这是错误射线的最近交点，所以它未必在点击处。</translation>
    </message>
    <message>
        <source>No object was compared with another, so the last in the list that is hit wins.</source>
        <translation>物体之间没有比较过，所以列表中最后一个被命中的胜出。</translation>
    </message>
    <message>
        <source>With no volumes, every triangle is tested, wherever the ray goes.</source>
        <translation>没有包围体时，不论射线射向哪里，每个三角形都要测试。</translation>
    </message>
    <message>
        <source>A sphere is the cheapest volume to test, but it fits flat things loosely, and entering it costs all of its triangles.</source>
        <translation>球是测试起来最便宜的包围体，但对扁平的物体包得松，而且一旦进入就要测试其中所有三角形。</translation>
    </message>
    <message>
        <source>A box in local space turns with its object and fits flat things closely, but entering it still costs all of its triangles.</source>
        <translation>局部空间中的盒子随物体一起转动，对扁平的物体包得紧，但一旦进入仍要测试其中所有三角形。</translation>
    </message>
    <message>
        <source>Each level of boxes throws most triangles away, so the tests grow only with the logarithm of their number.</source>
        <translation>每一层包围盒都排除大部分三角形，所以测试次数只随三角形数的对数增长。</translation>
    </message>
    <message>
        <source>The cost of the search: %1</source>
        <translation>搜索的代价：%1</translation>
    </message>
    <message>
        <source>volumes</source>
        <translation>包围体</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>triangles in the scene</source>
        <translation>场景中的三角形</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>点击的 %1</translation>
    </message>
    <message>
        <source>From above: x</source>
        <translation>俯视：x</translation>
    </message>
    <message>
        <source>From the side: y</source>
        <translation>侧视：y</translation>
    </message>
    <message>
        <source>Open this ray and box</source>
        <translation>打开这条射线和包围盒</translation>
    </message>
    <message>
        <source>Open this ray and sphere</source>
        <translation>打开这条射线和包围球</translation>
    </message>
    <message>
        <source>The click&apos;s (x, y) in NDC</source>
        <translation>点击处在 NDC 中的 (x, y)</translation>
    </message>
    <message>
        <source>The ray&apos;s direction in view space, scaled so that z = −1</source>
        <translation>射线在观察空间中的方向，缩放到 z = −1</translation>
    </message>
    <message>
        <source>The ray passes through the pixel&apos;s centre. NDC run from −1 to 1, with y up. In view space x is right, y is up, and the camera looks down −z. The field of view is vertical.</source>
        <translation>射线穿过像素中心。NDC 的范围是 −1 到 1，y 向上。观察空间中 x 向右，y 向上，相机朝向 −z。fov 是竖直视场角。</translation>
    </message>
    <message>
        <source>A window of w × h square pixels is clicked in column i and row j, counted from 0 at its top left. %1</source>
        <translation>窗口有 w × h 个正方形像素。点击从左数第 i 个、从上数第 j 个像素，均从 0 数起。%1</translation>
    </message>
    <message>
        <source>A window is clicked in column i and row j, counted from 0 at its top left. The picture fills a viewport of w × h square pixels, whose top left pixel is (i₀, j₀). %1 The world is right-handed.</source>
        <translation>点击窗口中从左数第 i 个、从上数第 j 个像素，均从 0 数起。画面占满一个有 w × h 个正方形像素的视口，其左上角像素为 (i₀, j₀)。%1世界坐标系是右手系。</translation>
    </message>
    <message>
        <source>The same direction in world space, not normalised</source>
        <translation>同一方向在世界空间中的坐标，不作归一化</translation>
    </message>
    <message>
        <source>From a click to a ray</source>
        <translation>从点击到射线</translation>
    </message>
    <message>
        <source>I click high and pick low</source>
        <translation>点击上方却选中了下方</translation>
    </message>
    <message>
        <source>Turn the row into NDC with y = 1 − 2(row + ½)/height.</source>
        <translation>用 y = 1 − 2(行 + ½)/高度 把行号换成 NDC。</translation>
    </message>
    <message>
        <source>I pick an object hidden behind another</source>
        <translation>选中了被挡住的物体</translation>
    </message>
    <message>
        <source>Test everything, and keep the hit with the smallest t.</source>
        <translation>全部测试一遍，保留 t 最小的交点。</translation>
    </message>
    <message>
        <source>Big objects steal my clicks</source>
        <translation>大物体抢走了我的点击</translation>
    </message>
    <message>
        <source>Leave the local direction unnormalised, so that t means the same for every object.</source>
        <translation>不要归一化局部方向，这样 t 对每个物体的含义都相同。</translation>
    </message>
    <message>
        <source>I pick an object by clicking beside it</source>
        <translation>点在物体旁边也选中了它</translation>
    </message>
    <message>
        <source>Reject the hit when u + v &gt; 1 as well.</source>
        <translation>u + v &gt; 1 时也要判为未命中。</translation>
    </message>
    <message>
        <source>Clicks miss at the left and right of the window</source>
        <translation>在窗口左右两侧点不准</translation>
    </message>
    <message>
        <source>Multiply the ray&apos;s x by width/height.</source>
        <translation>把射线的 x 乘以宽高比。</translation>
    </message>
    <message>
        <source>Clicks miss at the top and bottom of the window</source>
        <translation>在窗口上下两端点不准</translation>
    </message>
    <message>
        <source>Apply the aspect ratio to x alone.</source>
        <translation>宽高比只用于 x。</translation>
    </message>
    <message>
        <source>Picking works only for objects at the origin</source>
        <translation>只有原点处的物体才能选中</translation>
    </message>
    <message>
        <source>Transform the direction with w = 0, and only the origin with w = 1.</source>
        <translation>变换方向时取 w = 0，只有起点才取 w = 1。</translation>
    </message>
    <message>
        <source>Only the first object can be picked</source>
        <translation>只有第一个物体能选中</translation>
    </message>
    <message>
        <source>Keep the world ray, and make each object&apos;s local ray from it.</source>
        <translation>保留世界空间的射线，每个物体的局部射线都由它得出。</translation>
    </message>
    <message>
        <source>The last object in my list always wins</source>
        <translation>总是选中列表中靠后的物体</translation>
    </message>
    <message>
        <source>Set the nearest distance to infinity once, before the loop over the objects.</source>
        <translation>只在遍历物体之前把最近距离设为无穷大一次。</translation>
    </message>
    <message>
        <source>O, D ← the given ray</source>
        <translation>O, D ← 给定的射线</translation>
    </message>
    <message>
        <source>for each object:</source>
        <translation>对每个物体：</translation>
    </message>
    <message>
        <source>if hidden: skip it</source>
        <translation>若已隐藏：跳过</translation>
    </message>
    <message>
        <source>if sphere missed: skip it</source>
        <translation>若未中包围球：跳过</translation>
    </message>
    <message>
        <source>if box missed: skip it</source>
        <translation>若未中包围盒：跳过</translation>
    </message>
    <message>
        <source>open boxes, nearest first</source>
        <translation>由近到远打开包围盒</translation>
    </message>
    <message>
        <source>test a leaf&apos;s triangles</source>
        <translation>测试叶子中的三角形</translation>
    </message>
    <message>
        <source>test every triangle</source>
        <translation>测试每个三角形</translation>
    </message>
    <message>
        <source>if hit: keep it, stop</source>
        <translation>若命中：保留并停止</translation>
    </message>
    <message>
        <source>if hit nearer: keep it</source>
        <translation>若命中更近：保留</translation>
    </message>
    <message>
        <source>pick the kept hit, if any</source>
        <translation>若有保留的交点，选中它</translation>
    </message>
    <message>
        <source>solve |O′ + tD′|² = 1</source>
        <translation>解 |O′ + tD′|² = 1</translation>
    </message>
</context>
</TS>
