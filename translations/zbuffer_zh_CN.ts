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
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Clear the buffers</source>
        <translation>清除缓冲</translation>
    </message>
    <message>
        <source>Every pixel starts with the background and the farthest depth, %1, which any surface beats.</source>
        <translation>每个像素起初都是背景色和最远深度 %1，任何表面都比它近。</translation>
    </message>
    <message>
        <source>Every pixel starts at the nearest depth, %1, which suits only the reversed test.</source>
        <translation>每个像素起初都是最近深度 %1，这只适合反向的测试。</translation>
    </message>
    <message>
        <source>Colour buffer</source>
        <translation>颜色缓冲</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>绘制%1</translation>
    </message>
    <message>
        <source>pixels to test</source>
        <translation>待测像素数</translation>
    </message>
    <message>
        <source>An exact sphere has no triangles: each pixel in its box solves for its own depth.</source>
        <translation>精确球面没有三角形：包围盒内的每个像素各自求解深度。</translation>
    </message>
    <message>
        <source>It lies wholly outside the view, so clipping leaves nothing.</source>
        <translation>它完全在视野之外，裁剪后什么也不剩。</translation>
    </message>
    <message>
        <source>Its winding says that it is culled, so no pixel is visited.</source>
        <translation>按绕向判断它应被剔除，因此不访问任何像素。</translation>
    </message>
    <message>
        <source>Its box holds no pixel&apos;s centre, so it draws nothing.</source>
        <translation>它的包围盒不含任何像素中心，因此什么也不画。</translation>
    </message>
    <message>
        <source>Clipping cuts it first. Each pixel that the rest covers takes the depth test.</source>
        <translation>先对它裁剪，剩余部分覆盖的每个像素都要做深度测试。</translation>
    </message>
    <message>
        <source>Each pixel that it covers takes the depth test, whatever was drawn before.</source>
        <translation>无论之前画过什么，它覆盖的每个像素都要做深度测试。</translation>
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
        <translation>M 放置单位球面，每个像素只在它是目前最近的表面时才保留它。</translation>
    </message>
    <message>
        <source>M places its %1 triangles, and each pixel keeps them only where they are the nearest so far.</source>
        <translation>M 放置它的 %1 个三角形，每个像素只在它们是目前最近的表面时才保留。</translation>
    </message>
    <message>
        <source>The history of pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 的历史</translation>
    </message>
    <message>
        <source>We go back to the cleared buffers, and follow only what lies over this pixel&apos;s centre S.</source>
        <translation>回到刚清空的缓冲区，只追踪盖住该像素中心 S 的图元。</translation>
    </message>
    <message>
        <source>8 or more fragments</source>
        <translation>8 个及以上片元</translation>
    </message>
    <message>
        <source>a colour for each triangle</source>
        <translation>每个三角形一种颜色</translation>
    </message>
    <message>
        <source>%1 of %2 primitives drawn</source>
        <translation>已绘制 %1 / %2 个图元</translation>
    </message>
    <message>
        <source>%1×%2 pixels: colour %3 + depth %4 = %5 %6</source>
        <translation>%1×%2 像素：颜色 %3 + 深度 %4 = %5 %6</translation>
    </message>
    <message>
        <source>Pixel (%1, %2)</source>
        <translation>像素 (%1, %2)</translation>
    </message>
    <message>
        <source>into the world</source>
        <translation>变换到世界空间</translation>
    </message>
    <message>
        <source>The model matrix M scales, turns and moves the vertices A, B and C, one in each column.</source>
        <translation>模型矩阵 M 缩放、旋转并平移顶点 A、B、C，每列是一个顶点。</translation>
    </message>
    <message>
        <source>into view space</source>
        <translation>变换到观察空间</translation>
    </message>
    <message>
        <source>The view matrix V puts the eye at the origin, looking down −z.</source>
        <translation>观察矩阵 V 把视点移到原点，并朝向 −z。</translation>
    </message>
    <message>
        <source>into clip space</source>
        <translation>变换到裁剪空间</translation>
    </message>
    <message>
        <source>The projection matrix P leaves each vertex&apos;s distance in w, the last row.</source>
        <translation>投影矩阵 P 把各顶点的距离留在 w 中，即最后一行。</translation>
    </message>
    <message>
        <source>The projection matrix P scales the view&apos;s box to −1…1, and w stays 1.</source>
        <translation>投影矩阵 P 把视景体缩放到 −1…1，w 保持为 1。</translation>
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
        <translation>在远平面之外</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在内部</translation>
    </message>
    <message>
        <source>It should be cut at the near plane, but here it goes on with that vertex.</source>
        <translation>本应在近平面处裁剪，这里却带着那个顶点继续处理。</translation>
    </message>
    <message>
        <source>It is cut to %1 corners, and the piece over our pixel is ABC from here on.</source>
        <translation>它被裁成 %1 边形，此后 ABC 指盖住该像素的那一片。</translation>
    </message>
    <message>
        <source>Every vertex has −w ≤ z ≤ w, between the near and far planes, so nothing is cut.</source>
        <translation>每个顶点都满足 −w ≤ z ≤ w，位于远近平面之间，因此无需裁剪。</translation>
    </message>
    <message>
        <source>divide by w</source>
        <translation>除以 w</translation>
    </message>
    <message>
        <source>Dividing by w makes far things small, and brings the view to −1…1 on every axis.</source>
        <translation>除以 w 使远处的物体变小，并把视景体的各轴都化为 −1…1。</translation>
    </message>
    <message>
        <source>With no perspective w is 1, and the division changes nothing.</source>
        <translation>没有透视时 w 为 1，相除不改变任何值。</translation>
    </message>
    <message>
        <source>onto the screen</source>
        <translation>变换到屏幕</translation>
    </message>
    <message>
        <source>For A, B and C in turn, −1…1 becomes pixels, with y running down, and a depth d from 0 to 1.</source>
        <translation>依次对 A、B、C，把 −1…1 化为像素坐标（y 向下）和 0 到 1 的深度 d。</translation>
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
        <translation>物体被镜像了，所以正面为顺时针，面积为正。</translation>
    </message>
    <message>
        <source>With y down a front has a negative area. The corners are snapped to 1/256 pixel.</source>
        <translation>y 向下时正面的面积为负。各顶点已对齐到 1/256 像素。</translation>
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
        <translation>覆盖测试</translation>
    </message>
    <message>
        <source>S lies on an edge, and the top-left rule gives it to this triangle.</source>
        <translation>S 恰在边上，按左上规则归这个三角形。</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Each weight is the opposite edge&apos;s function, over twice the area.</source>
        <translation>每个权重等于对边的边函数除以两倍面积。</translation>
    </message>
    <message>
        <source>Each weight is the opposite edge&apos;s function over twice the area, now from the unsnapped corners.</source>
        <translation>每个权重等于对边的边函数除以两倍面积，这里改用未对齐的顶点。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>After the division by w, depth is linear on the screen, so the plain weights serve.</source>
        <translation>除以 w 之后，深度在屏幕上是线性的，直接用屏幕权重即可。</translation>
    </message>
    <message>
        <source>Depth says how far 1/t lies between the near plane&apos;s and the far plane&apos;s.</source>
        <translation>深度表示 1/t 在近平面与远平面的对应值之间所处的位置。</translation>
    </message>
    <message>
        <source>Depth says how far t lies between the near and far planes.</source>
        <translation>深度表示 t 在近平面与远平面之间所处的位置。</translation>
    </message>
    <message>
        <source>in %1 bits</source>
        <translation>存为 %1 位</translation>
    </message>
    <message>
        <source>the depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>There is no test, so this fragment paints over whatever was there.</source>
        <translation>没有测试，所以这个片元直接盖掉原有内容。</translation>
    </message>
    <message>
        <source>The buffer cannot tell the two depths apart, so the first stays, nearer or not.</source>
        <translation>缓冲区分不清这两个深度，所以无论谁更近，都保留先到的。</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round, so the farther of the two is kept.</source>
        <translation>比较方向反了，所以保留的是两者中较远的。</translation>
    </message>
    <message>
        <source>The fragment is nearer than what the buffer holds, so it takes the pixel.</source>
        <translation>该片元比缓冲区中的更近，所以它占据这个像素。</translation>
    </message>
    <message>
        <source>Something nearer was drawn here before, so the fragment is thrown away.</source>
        <translation>这里之前画过更近的表面，所以该片元被丢弃。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过</translation>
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
        <translation>历史</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>列号和行号，从左上角的 0 开始。</translation>
    </message>
    <message>
        <source>World x, y</source>
        <translation>世界坐标 x, y</translation>
    </message>
    <message>
        <source>Chooses the pixel by its place in the world.</source>
        <translation>按世界坐标选择像素。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解方式</translation>
    </message>
    <message>
        <source>Both tell of the same replay of the pixel.</source>
        <translation>两种方式讲的是该像素的同一次重放。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>笔算</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>How the picture is drawn before the pixel&apos;s history.</source>
        <translation>在讲像素的历史之前如何绘制图像。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>See the camera from outside</source>
        <translation>从外部观察相机</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>Nearer means</source>
        <translation>“更近”是指</translation>
    </message>
    <message>
        <source>Which end of the depth range is the viewer&apos;s.</source>
        <translation>深度范围的哪一端靠近观察者。</translation>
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
        <translation>半径</translation>
    </message>
    <message>
        <source>Sets all three scales of the selected object.</source>
        <translation>同时设置所选物体的三个缩放系数。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The selected box&apos;s least x, y and z.</source>
        <translation>所选长方体最小的 x、y、z。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The selected box&apos;s greatest x, y and z.</source>
        <translation>所选长方体最大的 x、y、z。</translation>
    </message>
    <message>
        <source>Fit the camera to the objects</source>
        <translation>让相机适应物体</translation>
    </message>
    <message>
        <source>Give it to every object</source>
        <translation>应用到所有物体</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Precision over distance</source>
        <translation>精度随距离的变化</translation>
    </message>
    <message>
        <source>Depth over distance</source>
        <translation>深度随距离的变化</translation>
    </message>
    <message>
        <source>Depth along the row</source>
        <translation>沿该行的深度</translation>
    </message>
    <message>
        <source>Small pictures of all buffers</source>
        <translation>各缓冲区的缩略图</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The camera that looks on from outside; null fits the frustum.</source>
        <translation>从外部观察所用的相机；null 表示自动适应视锥体。</translation>
    </message>
    <message>
        <source>A scene in the Z-buffer</source>
        <translation>Z 缓冲中的场景</translation>
    </message>
    <message>
        <source>Z-buffer scene</source>
        <translation>Z 缓冲场景</translation>
    </message>
    <message>
        <source>No near-plane clipping</source>
        <translation>不做近平面裁剪</translation>
    </message>
    <message>
        <source>A vertex behind the eye is divided by a negative w, and lands mirrored.</source>
        <translation>视点后方的顶点被除以负的 w，落到了镜像的位置。</translation>
    </message>
    <message>
        <source>Reversed culling</source>
        <translation>剔除方向反了</translation>
    </message>
    <message>
        <source>The front faces are thrown away, so each object shows the inside of its far side.</source>
        <translation>正面被丢弃，于是每个物体露出的是远侧的内壁。</translation>
    </message>
    <message>
        <source>Reversed depth test</source>
        <translation>深度测试反了</translation>
    </message>
    <message>
        <source>The test and the cleared value are the wrong way round, so the farthest fragment wins.</source>
        <translation>比较方向和清空值都反了，于是最远的片元胜出。</translation>
    </message>
    <message>
        <source>Painter&apos;s order</source>
        <translation>画家顺序</translation>
    </message>
    <message>
        <source>With no depth test the last triangle drawn wins, however far away it is.</source>
        <translation>没有深度测试，最后画的三角形不论多远都会胜出。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>重复绘制</translation>
    </message>
    <message>
        <source>Triangle id</source>
        <translation>三角形编号</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>its equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>A sphere is the points at distance r from its centre C.</source>
        <translation>球面是到球心 C 的距离为 r 的所有点。</translation>
    </message>
    <message>
        <source>A box has six faces: on each, one coordinate is at a bound and the other two lie within theirs.</source>
        <translation>长方体有六个面：每个面上，一个坐标取边界值，另两个在各自范围内。</translation>
    </message>
    <message>
        <source>An ellipsoid is the unit sphere, placed by its model matrix M.</source>
        <translation>椭球面是由模型矩阵 M 放置的单位球面。</translation>
    </message>
    <message>
        <source>It is %1 triangles placed by M, each in the plane through its vertex A with normal n.</source>
        <translation>它由 M 放置的 %1 个三角形组成，各自位于过顶点 A、法线为 n 的平面上。</translation>
    </message>
    <message>
        <source>The sight line of pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 的视线</translation>
    </message>
    <message>
        <source>The pixel shows the first surface along this line; t is the distance in front of the camera.</source>
        <translation>像素显示沿这条线遇到的第一个表面；t 是在相机前方的距离。</translation>
    </message>
    <message>
        <source>The view is orthographic down −z, so the pixel fixes x and y, and only z is left to find.</source>
        <translation>沿 −z 正交投影，所以像素确定了 x 和 y，只需再求 z。</translation>
    </message>
    <message>
        <source>No real number has a negative square, so the line misses this sphere.</source>
        <translation>实数的平方不会为负，所以视线与这个球面不相交。</translation>
    </message>
    <message>
        <source>The line meets the sphere, but clipping or culling leaves neither root.</source>
        <translation>视线与球面相交，但两个根都被裁剪或剔除了。</translation>
    </message>
    <message>
        <source>The two roots are one: the line just touches the sphere.</source>
        <translation>两根相等：视线恰与球面相切。</translation>
    </message>
    <message>
        <source>The line goes in and comes out, and the root nearer to the eye is the one that can be seen.</source>
        <translation>视线穿入又穿出，离视点较近的根才是可见的。</translation>
    </message>
    <message>
        <source>The nearer root is clipped or culled, so the inside of the far half is seen.</source>
        <translation>较近的根被裁剪或剔除，所以看到的是远半球的内壁。</translation>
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
        <translation>把视线代入方程</translation>
    </message>
    <message>
        <source>M⁻¹ takes the sight line to O′ + tD′ beside the unit sphere, which gives at² + bt + c = 0.</source>
        <translation>M⁻¹ 把视线变为单位球面空间中的 O′ + tD′，代入得 at² + bt + c = 0。</translation>
    </message>
    <message>
        <source>x and y are within the box&apos;s bounds, so the line crosses its faces of constant z.</source>
        <translation>x 和 y 都在长方体的范围内，所以视线穿过 z 为常数的面。</translation>
    </message>
    <message>
        <source>The line can meet the box only if both x and y are within its bounds, so it misses.</source>
        <translation>只有 x 和 y 都在范围内，视线才会碰到长方体，所以不相交。</translation>
    </message>
    <message>
        <source>The line runs down a right or bottom side, which the top-left rule leaves out of the box.</source>
        <translation>视线恰好沿着右侧面或下侧面，按左上规则不算在长方体内。</translation>
    </message>
    <message>
        <source>The line crosses the box, but clipping or culling leaves neither face.</source>
        <translation>视线穿过长方体，但两个面都被裁剪或剔除了。</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>求根</translation>
    </message>
    <message>
        <source>The pixel lies in this triangle, so P(t) goes into its plane&apos;s equation, n·(P − A) = 0.</source>
        <translation>像素在这个三角形内，所以把 P(t) 代入它的平面方程 n·(P − A) = 0。</translation>
    </message>
    <message>
        <source>Of its %1 triangles, none that is drawn lies over the pixel.</source>
        <translation>它的 %1 个三角形中，画出的都没有盖住该像素。</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>根的个数</translation>
    </message>
    <message>
        <source>The eye looks down from above, so the Z-buffer keeps the largest z.</source>
        <translation>视点从 +z 方向看过来，所以 Z 缓冲保留最大的 z。</translation>
    </message>
    <message>
        <source>The Z-buffer keeps the root nearest to the eye, which has the smallest t.</source>
        <translation>Z 缓冲保留离视点最近的根，即 t 最小的那个。</translation>
    </message>
    <message>
        <source>The buffer has too few bits to tell the roots apart, so a farther one has stayed.</source>
        <translation>缓冲区位数太少，分不清这些根，所以较远的一个留了下来。</translation>
    </message>
    <message>
        <source>The nearest root should win, but this depth test keeps another.</source>
        <translation>本应是最近的根胜出，但这种深度测试保留了另一个。</translation>
    </message>
    <message>
        <source>The nearest point: %1</source>
        <translation>最近点：%1</translation>
    </message>
    <message>
        <source>one depth step</source>
        <translation>一级深度</translation>
    </message>
    <message>
        <source>gap at the pixel</source>
        <translation>该像素处的间距</translation>
    </message>
    <message>
        <source>z along the line y = %1</source>
        <translation>直线 y = %1 上的 z</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 行上的深度</translation>
    </message>
    <message>
        <source>Every pixel explained</source>
        <translation>讲清每个像素</translation>
    </message>
    <message>
        <source>Exam: two spheres and a cube</source>
        <translation>考题：两球一立方体</translation>
    </message>
    <message>
        <source>Work out the colour at the marked (x, y), then step from the start to check.</source>
        <translation>先算出所标 (x, y) 处的颜色，再从头逐步核对。</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>深度缓冲</translation>
    </message>
    <message>
        <source>Bring the near plane towards 0. Where on the curve does the scene end up?</source>
        <translation>把近平面移向 0。场景落到了曲线的哪一段？</translation>
    </message>
    <message>
        <source>Overdraw and culling</source>
        <translation>重复绘制与剔除</translation>
    </message>
    <message>
        <source>Switch on “Cull back faces”. How many fragments does each pixel save?</source>
        <translation>打开“剔除背面”。每个像素省下了多少片元？</translation>
    </message>
    <message>
        <source>Which triangle won</source>
        <translation>哪个三角形胜出</translation>
    </message>
    <message>
        <source>Scroll to zoom in on an edge. Does any pixel belong to two triangles, or none?</source>
        <translation>滚动滚轮放大一条边。有像素同属两个三角形，或不属于任何一个吗？</translation>
    </message>
    <message>
        <source>Weights as colours</source>
        <translation>用颜色表示权重</translation>
    </message>
    <message>
        <source>Drag the cursor to a red corner. Which weight comes close to 1?</source>
        <translation>把光标拖到红色的角上。哪个权重接近 1？</translation>
    </message>
    <message>
        <source>A screen of 60×40</source>
        <translation>60×40 的屏幕</translation>
    </message>
    <message>
        <source>Move the cursor across an outline. At which pixel does the winner change?</source>
        <translation>让光标越过一条轮廓线。胜出者在哪个像素处改变？</translation>
    </message>
    <message>
        <source>The camera from outside</source>
        <translation>从外部看相机</translation>
    </message>
    <message>
        <source>Drag the near and far planes through the objects, and watch the picture.</source>
        <translation>拖动近平面和远平面穿过物体，观察图像的变化。</translation>
    </message>
    <message>
        <source>Across the near plane</source>
        <translation>跨越近平面</translation>
    </message>
    <message>
        <source>The floor runs on behind the eye. Switch on “No near-plane clipping”.</source>
        <translation>地板一直延伸到视点后方。打开“不做近平面裁剪”试试。</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>深度冲突</translation>
    </message>
    <message>
        <source>The yellow wall is 0.03 in front. Which cures the stripes: near, far or more bits?</source>
        <translation>黄墙在前方 0.03 处。怎样消除条纹：调近平面、调远平面，还是增加位数？</translation>
    </message>
    <message>
        <source>Floats and reversed depth</source>
        <translation>浮点数与反向深度</translation>
    </message>
    <message>
        <source>Floats are finest near 0. Make larger z nearer: why does the fighting stop?</source>
        <translation>浮点数在 0 附近最精细。改成 z 越大越近：冲突为什么消失了？</translation>
    </message>
    <message>
        <source>No order can paint this</source>
        <translation>哪种顺序都画不对</translation>
    </message>
    <message>
        <source>Switch on “Painter&apos;s order”, then reorder the rings. Is any order right?</source>
        <translation>打开“画家顺序”，再调整圆环的先后。有正确的顺序吗？</translation>
    </message>
    <message>
        <source>Move the objects</source>
        <translation>移动物体</translation>
    </message>
    <message>
        <source>Push the ball into the torus. The depth test finds where they cross.</source>
        <translation>把球推进圆环里。深度测试会找出它们的交线。</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>weights in space</source>
        <translation>空间中的权重</translation>
    </message>
    <message>
        <source>Only the winner is lit. Its weights are each multiplied by 1/w, then scaled to add up to 1.</source>
        <translation>只对胜出者计算光照。它的各权重先乘以 1/w，再缩放到总和为 1。</translation>
    </message>
    <message>
        <source>in the uncut triangle</source>
        <translation>在未裁剪的三角形中</translation>
    </message>
    <message>
        <source>The normal at P</source>
        <translation>P 处的法线</translation>
    </message>
    <message>
        <source>The unit sphere&apos;s point P′ is its own normal, and the inverse transpose brings it back.</source>
        <translation>单位球面上的点 P′ 就是自身的法线，再用逆转置矩阵变换回来。</translation>
    </message>
    <message>
        <source>On a sphere the normal runs from the centre through P, and dividing by r makes it a unit vector.</source>
        <translation>球面的法线从球心指向 P，除以 r 即得单位向量。</translation>
    </message>
    <message>
        <source>The inside is seen, so the normal runs from P towards the centre.</source>
        <translation>看到的是内壁，所以法线从 P 指向球心。</translation>
    </message>
    <message>
        <source>Flat shading lights the whole triangle once, at its centroid, with the face&apos;s normal.</source>
        <translation>平面着色用面法线，只在重心处为整个三角形计算一次光照。</translation>
    </message>
    <message>
        <source>The face is flat, so it has one normal all over, on the side that is seen.</source>
        <translation>这个面是平的，处处法线相同，朝向可见的一侧。</translation>
    </message>
    <message>
        <source>Blending the vertices&apos; normals by P&apos;s weights makes flat triangles look curved.</source>
        <translation>按 P 的权重混合各顶点的法线，平的三角形看起来就是弯曲的。</translation>
    </message>
    <message>
        <source>The light at vertex %1</source>
        <translation>顶点 %1 处的光照</translation>
    </message>
    <message>
        <source>Gouraud shading works out Phong&apos;s three terms only at the vertices.</source>
        <translation>Gouraud 着色只在顶点处计算 Phong 模型的三项。</translation>
    </message>
    <message>
        <source>Blend the three intensities</source>
        <translation>混合三个光强</translation>
    </message>
    <message>
        <source>The pixel is never lit itself, so a highlight between the vertices is lost.</source>
        <translation>像素本身不计算光照，所以顶点之间的高光会丢失。</translation>
    </message>
    <message>
        <source>%1 shows the background</source>
        <translation>%1 显示背景</translation>
    </message>
    <message>
        <source>No fragment passed here, so both buffers keep what they were cleared to.</source>
        <translation>这里没有片元通过测试，两个缓冲区都保持清空时的值。</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 显示%2</translation>
    </message>
    <message>
        <source>Fragments here: %1. Passed the depth test: %2. The last to pass gives the pixel its colour.</source>
        <translation>这里有 %1 个片元，%2 个通过了深度测试。最后通过的那个决定像素的颜色。</translation>
    </message>
    <message>
        <source>a typed (x, y) needs an orthographic camera that looks down −z</source>
        <translation>输入 (x, y) 需要朝向 −z 的正交相机</translation>
    </message>
    <message>
        <source>(%1, %2) is outside the camera&apos;s window</source>
        <translation>(%1, %2) 在相机的窗口之外</translation>
    </message>
    <message>
        <source>write down each surface</source>
        <translation>写出各表面的方程</translation>
    </message>
    <message>
        <source>find the sight line</source>
        <translation>求视线</translation>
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
        <translation>求 P 处的法线</translation>
    </message>
    <message>
        <source>clear depth to %1</source>
        <translation>把深度清除为 %1</translation>
    </message>
    <message>
        <source>for each triangle</source>
        <translation>对每个三角形</translation>
    </message>
    <message>
        <source>clip; divide by w</source>
        <translation>裁剪；除以 w</translation>
    </message>
    <message>
        <source>if culled: continue</source>
        <translation>若被剔除：跳过</translation>
    </message>
    <message>
        <source>for each pixel covered</source>
        <translation>对覆盖的每个像素</translation>
    </message>
    <message>
        <source>with no test:</source>
        <translation>不做测试：</translation>
    </message>
    <message>
        <source>if d %1 depth[x, y]</source>
        <translation>若 d %1 depth[x, y]</translation>
    </message>
    <message>
        <source>keep d and the fragment</source>
        <translation>保留 d 和该片元</translation>
    </message>
    <message>
        <source>Drag the timeline to draw it triangle by triangle. Click any pixel for its history.</source>
        <translation>拖动时间轴，逐个三角形地绘制。单击任一像素查看它的历史。</translation>
    </message>
    <message>
        <source>find V, L, R and the terms</source>
        <translation>求 V、L、R 和各项</translation>
    </message>
    <message>
        <source>write the colour</source>
        <translation>写入颜色</translation>
    </message>
    <message>
        <source>light each pixel&apos;s winner</source>
        <translation>对每个像素的胜出者算光照</translation>
    </message>
    <message>
        <source>Each is an edge, taken clockwise, crossed with the way from its start to S. All are positive, so S is inside.</source>
        <translation>每一式都是顺时针的一条边，与从其起点到 S 的向量的叉积。三者都为正，所以 S 在内部。</translation>
    </message>
    <message>
        <source>Textured surfaces</source>
        <translation>带纹理的表面</translation>
    </message>
    <message>
        <source>Step to the end. Which fragments have their texel looked up: all, or the winner?</source>
        <translation>单步走到最后。哪些片元要查纹素：全部，还是只有胜出者？</translation>
    </message>
    <message>
        <source>An orthographic camera looks down −z from above all the objects, which are drawn in the order given. Find what the pixel at (x, y) shows, and light it by Phong&apos;s formula, with no shadows. V = (0, 0, 1), L is the unit vector along the direction s to the light, and R is L mirrored about N. Colours multiply (∘) channel by channel.</source>
        <translation>正交相机在所有物体上方沿 −z 方向观察，物体按所给顺序绘制。求 (x, y) 处的像素显示什么，并用 Phong 公式计算其光照，不考虑阴影。V = (0, 0, 1)，L 是沿指向光源的方向 s 的单位向量，R 是 L 关于 N 的镜像。颜色逐通道相乘（∘）。</translation>
    </message>
    <message>
        <source>The object that is seen</source>
        <translation>看到的物体</translation>
    </message>
    <message>
        <source>The z of the point that is seen</source>
        <translation>看到的点的 z</translation>
    </message>
    <message>
        <source>The outward unit normal N there</source>
        <translation>该点朝外的单位法线 N</translation>
    </message>
    <message>
        <source>A whole pixel</source>
        <translation>完整算出一个像素</translation>
    </message>
    <message>
        <source>Sphere %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>Triangles vanish or flip when I get close</source>
        <translation>靠近物体时三角形消失或翻转</translation>
    </message>
    <message>
        <source>Clip each triangle against the near plane before dividing by w.</source>
        <translation>在除以 w 之前，先用近平面裁剪每个三角形。</translation>
    </message>
    <message>
        <source>My objects look inside out</source>
        <translation>物体看起来里外翻转</translation>
    </message>
    <message>
        <source>Flip the sign of the winding test, remembering that y runs down the screen.</source>
        <translation>把绕序测试的符号反过来，注意屏幕上 y 轴向下。</translation>
    </message>
    <message>
        <source>Far things show in front of near ones</source>
        <translation>远处的物体挡住了近处的</translation>
    </message>
    <message>
        <source>Clear to the farthest depth, and keep a fragment only if it is nearer.</source>
        <translation>把缓冲清为最远的深度，只保留更近的片元。</translation>
    </message>
    <message>
        <source>What is in front depends on the drawing order</source>
        <translation>谁在前面取决于绘制顺序</translation>
    </message>
    <message>
        <source>Keep a depth for each pixel, and test every fragment against it.</source>
        <translation>为每个像素保存深度，并用它测试每个片元。</translation>
    </message>
</context>
</TS>
