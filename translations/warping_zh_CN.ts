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
        <source>New camera</source>
        <translation>新相机</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>源图像 %1</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源图像</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Its depth buffer</source>
        <translation>它的深度缓冲</translation>
    </message>
    <message>
        <source>near is dark</source>
        <translation>越近越暗</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>变形结果</translation>
    </message>
    <message>
        <source>%1 % holes</source>
        <translation>空洞 %1 %</translation>
    </message>
    <message>
        <source>True picture</source>
        <translation>真实图像</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>wrong colour</source>
        <translation>颜色错误</translation>
    </message>
    <message>
        <source>cracks</source>
        <translation>裂缝</translation>
    </message>
    <message>
        <source>out of frame</source>
        <translation>画面之外</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Puts the new camera this far to the right of the first source&apos;s.</source>
        <translation>把新相机放在第一台源相机右侧这么远的地方。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>Camera moves</source>
        <translation>相机移动方式</translation>
    </message>
    <message>
        <source>What a drag does to the new camera.</source>
        <translation>拖动如何改变新相机。</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Splat size</source>
        <translation>泼溅大小</translation>
    </message>
    <message>
        <source>The side of the square that each pixel paints.</source>
        <translation>每个像素所涂方块的边长。</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Use a second source</source>
        <translation>使用第二幅源图像</translation>
    </message>
    <message>
        <source>Tint its pixels</source>
        <translation>给它的像素染色</translation>
    </message>
    <message>
        <source>Go back to the source camera</source>
        <translation>回到源相机的位置</translation>
    </message>
    <message>
        <source>The picture whose pixel is followed.</source>
        <translation>跟踪哪一幅图像的像素。</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>列号和行号，从左上角的 0 开始。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>All six</source>
        <translation>全部六幅</translation>
    </message>
    <message>
        <source>Large warp</source>
        <translation>放大变形结果</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Shift along the row</source>
        <translation>沿该行的位移</translation>
    </message>
    <message>
        <source>Shift over distance</source>
        <translation>位移随距离的变化</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The camera that looks on from outside; null fits the other cameras.</source>
        <translation>从外部观察的相机；为 null 时自动容纳其他相机。</translation>
    </message>
    <message>
        <source>Image warping with depth</source>
        <translation>带深度的图像变形</translation>
    </message>
    <message>
        <source>Image warping</source>
        <translation>图像变形</translation>
    </message>
    <message>
        <source>No depth test</source>
        <translation>不做深度测试</translation>
    </message>
    <message>
        <source>The last pixel to arrive wins, so far surfaces eat into near ones.</source>
        <translation>最后到达的像素获胜，于是远处的表面侵蚀了近处的表面。</translation>
    </message>
    <message>
        <source>Depth taken as linear</source>
        <translation>把深度当作线性的</translation>
    </message>
    <message>
        <source>Stored depth follows 1/d. Read as linear, it puts everything much too far away.</source>
        <translation>存储的深度随 1/d 变化。按线性解读，所有东西都会远得多。</translation>
    </message>
    <message>
        <source>Distance along the ray</source>
        <translation>沿射线量距离</translation>
    </message>
    <message>
        <source>The distance is measured along the camera&apos;s axis. Taken along the ray, it bends flat things.</source>
        <translation>距离是沿相机的轴量的。若沿射线来量，平面就会弯曲。</translation>
    </message>
    <message>
        <source>Source cameras</source>
        <translation>源相机</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 行上的深度</translation>
    </message>
    <message>
        <source>Shift along row %1</source>
        <translation>沿第 %1 行的位移</translation>
    </message>
    <message>
        <source>A new view from one picture</source>
        <translation>由一幅图像得到新视角</translation>
    </message>
    <message>
        <source>The same camera</source>
        <translation>同一台相机</translation>
    </message>
    <message>
        <source>Every pixel lands where it began. Drag the warped picture to open holes.</source>
        <translation>每个像素都落回原处。拖动变形结果，空洞就会出现。</translation>
    </message>
    <message>
        <source>Three cards, by hand</source>
        <translation>三张卡片，手算</translation>
    </message>
    <message>
        <source>The cards are 2, 4 and 8 away. Predict how far each one moves.</source>
        <translation>卡片的距离是 2、4 和 8。预测每张移动多远。</translation>
    </message>
    <message>
        <source>A step sideways</source>
        <translation>横移一步</translation>
    </message>
    <message>
        <source>Pick a near pixel, then a far one: the shift follows 1/d.</source>
        <translation>先选近处的像素，再选远处的：位移与 1/d 成正比。</translation>
    </message>
    <message>
        <source>Turning on the spot</source>
        <translation>原地转动</translation>
    </message>
    <message>
        <source>The eye has not moved, so nothing hidden comes into view, and depth plays no part.</source>
        <translation>视点没有移动，所以被遮挡的东西不会露出来，深度也不起作用。</translation>
    </message>
    <message>
        <source>Two pixels, one place</source>
        <translation>两个像素，一个位置</translation>
    </message>
    <message>
        <source>Switch the depth test off, then move the camera to the other side.</source>
        <translation>关掉深度测试，再把相机移到另一侧。</translation>
    </message>
    <message>
        <source>A second source fills the holes</source>
        <translation>第二幅源图像填补空洞</translation>
    </message>
    <message>
        <source>Drag source 2 about, and find where it leaves the fewest holes.</source>
        <translation>拖动源相机 2，找出空洞最少的位置。</translation>
    </message>
    <message>
        <source>Cracks from coming closer</source>
        <translation>靠近时出现裂缝</translation>
    </message>
    <message>
        <source>The pixels spread apart. Raise the splat size until the cracks close.</source>
        <translation>像素彼此散开了。增大泼溅大小，直到裂缝合拢。</translation>
    </message>
    <message>
        <source>The highlight stays behind</source>
        <translation>高光留在了原处</translation>
    </message>
    <message>
        <source>A warp carries colours, but a highlight depends on the eye. Watch the difference.</source>
        <translation>变形只搬运颜色，而高光取决于视点。请看差异图。</translation>
    </message>
    <message>
        <source>Depth in 8 bits</source>
        <translation>8 位深度</translation>
    </message>
    <message>
        <source>Round things break into slices. Give the depth buffer more bits.</source>
        <translation>圆的物体碎成了薄片。给深度缓冲更多的位数。</translation>
    </message>
    <message>
        <source>Read pixel (%1, %2) of the source</source>
        <translation>读取源图像的像素 (%1, %2)</translation>
    </message>
    <message>
        <source>The scene is gone. All that is left of this point is a colour c and a stored depth z.</source>
        <translation>场景已经不在了。这个点只剩下颜色 c 和存储的深度 z。</translation>
    </message>
    <message>
        <source>From depth to distance</source>
        <translation>从深度到距离</translation>
    </message>
    <message>
        <source>Nothing was drawn here. The background counts as infinitely far, so it has a direction but no place.</source>
        <translation>这里什么也没有画。背景算作无穷远，所以只有方向，没有位置。</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Stored depth follows 1/d between the near plane n and the far plane f, so that curve is undone first.</source>
        <translation>在近平面 n 和远平面 f 之间，存储的深度随 1/d 变化，所以先把这条曲线反过来。</translation>
    </message>
    <message>
        <source>The depth is spread evenly from n to f. It really follows 1/d, so this is too far.</source>
        <translation>深度被均匀地铺在 n 到 f 之间。它其实随 1/d 变化，所以这个结果太远了。</translation>
    </message>
    <message>
        <source>From the pixel to NDC</source>
        <translation>从像素到 NDC</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre (x, y) is scaled to −1…1. Rows count downwards, so y is flipped.</source>
        <translation>把像素中心 (x, y) 缩放到 −1…1。行号向下递增，所以 y 要翻转。</translation>
    </message>
    <message>
        <source>Undoing the projection gives the pixel&apos;s ray at a distance of 1. The point is d times as far along it.</source>
        <translation>撤销投影，得到像素的射线在距离 1 处的点。所求的点在它的 d 倍远处。</translation>
    </message>
    <message>
        <source>Undoing the projection gives the pixel&apos;s ray. The background keeps only this direction, and takes w = 0.</source>
        <translation>撤销投影，得到像素的射线。背景只保留这个方向，并取 w = 0。</translation>
    </message>
    <message>
        <source>The ray D is made a unit vector first. But d was measured along the axis, so the point falls short.</source>
        <translation>射线 D 先被化为单位向量。但 d 是沿轴量的，所以这个点偏近了。</translation>
    </message>
    <message>
        <source>Unproject into the source&apos;s view space</source>
        <translation>反投影到源相机的观察空间</translation>
    </message>
    <message>
        <source>Into the world</source>
        <translation>进入世界空间</translation>
    </message>
    <message>
        <source>With w = 0 the last column drops out: the background turns with a camera, but never moves with it.</source>
        <translation>w = 0 时最后一列不起作用：背景随相机转动而变，却不随相机平移而变。</translation>
    </message>
    <message>
        <source>The inverse of the source&apos;s view matrix holds its axes and its eye. It puts the point back where it was.</source>
        <translation>源相机观察矩阵的逆由它的坐标轴和视点组成，它把点放回原来的位置。</translation>
    </message>
    <message>
        <source>Into the new camera&apos;s view space</source>
        <translation>进入新相机的观察空间</translation>
    </message>
    <message>
        <source>From here on the point is drawn like any vertex, starting with the new view matrix.</source>
        <translation>从这里起，这个点像普通顶点一样绘制，先乘新的观察矩阵。</translation>
    </message>
    <message>
        <source>Project with the new camera</source>
        <translation>用新相机投影</translation>
    </message>
    <message>
        <source>A direction is projected like a point, and lands on its vanishing point.</source>
        <translation>方向像点一样投影，落在它的消失点上。</translation>
    </message>
    <message>
        <source>The last entry, w, is the distance in front of the new camera. The depth test will need it.</source>
        <translation>最后一个分量 w 是点在新相机前方的距离，深度测试要用到它。</translation>
    </message>
    <message>
        <source>Behind the new camera</source>
        <translation>在新相机的后面</translation>
    </message>
    <message>
        <source>Dividing by this w would mirror the point into the picture, so it is dropped.</source>
        <translation>除以这个 w 会把点镜像到画面里，所以丢弃它。</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>It lands in pixel (%1, %2)</source>
        <translation>它落在像素 (%1, %2) 中</translation>
    </message>
    <message>
        <source>It lands outside the new picture</source>
        <translation>它落在新图像之外</translation>
    </message>
    <message>
        <source>Divide by w, and scale to pixels. A landing is seldom on a centre, so the pixel that holds it is taken.</source>
        <translation>除以 w，再缩放到像素。落点很少恰在像素中心，所以取包含它的像素。</translation>
    </message>
    <message>
        <source>How far it moved</source>
        <translation>它移动了多远</translation>
    </message>
    <message>
        <source>Whatever its depth, the pixel lands on the dashed line, which is its own ray as the new camera sees it.</source>
        <translation>无论深度是多少，像素都落在虚线上，那是新相机眼中它自己的射线。</translation>
    </message>
    <message>
        <source>After a step b to the side, the shift is the focal length in pixels times b/d: the disparity of stereo vision.</source>
        <translation>横移 b 之后，位移等于以像素计的焦距乘以 b/d，这就是立体视觉中的视差。</translation>
    </message>
    <message>
        <source>Nothing has landed here yet, so its colour and its distance are kept.</source>
        <translation>这里还没有像素落下，所以保存它的颜色和距离。</translation>
    </message>
    <message>
        <source>With no depth test it paints over what was there, however far away it is.</source>
        <translation>没有深度测试，无论它多远，都会盖住原有的像素。</translation>
    </message>
    <message>
        <source>The second source must be clearly nearer, or two pictures of one surface would fight.</source>
        <translation>第二幅源图像必须明显更近，否则同一表面的两幅图像会互相争夺。</translation>
    </message>
    <message>
        <source>It is nearer than what landed here before, so it takes the pixel.</source>
        <translation>它比先前落在这里的更近，所以占据这个像素。</translation>
    </message>
    <message>
        <source>What landed here before is at least as near, and hides it.</source>
        <translation>先前落在这里的不比它远，把它挡住了。</translation>
    </message>
    <message>
        <source>The chosen pixel (%1, %2) arrives</source>
        <translation>所选像素 (%1, %2) 到达</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) lands there too</source>
        <translation>像素 (%1, %2) 也落在那里</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) of source 2 lands there too</source>
        <translation>源图像 2 的像素 (%1, %2) 也落在那里</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Warp every pixel</source>
        <translation>变形所有像素</translation>
    </message>
    <message>
        <source>All the others go the same way. Wherever none of them lands, a hole is left.</source>
        <translation>其余像素都走同样的路。没有像素落下的地方就留下空洞。</translation>
    </message>
    <message>
        <source>Warp the second source</source>
        <translation>变形第二幅源图像</translation>
    </message>
    <message>
        <source>The second camera saw behind things from another side, so its pixels fill holes.</source>
        <translation>第二台相机从另一侧看到了物体的后面，所以它的像素能填补空洞。</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>已填充</translation>
    </message>
    <message>
        <source>mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>与真实图像比较</translation>
    </message>
    <message>
        <source>Drawing the scene again tells why each hole is there, and how far off the colours are, out of 255.</source>
        <translation>重新绘制场景，就知道每个空洞的成因，以及颜色差了多少（满值 255）。</translation>
    </message>
    <message>
        <source>for each source pixel</source>
        <translation>对每个源像素</translation>
    </message>
    <message>
        <source>d ← distance of z</source>
        <translation>d ← z 对应的距离</translation>
    </message>
    <message>
        <source>p ← d · its ray</source>
        <translation>p ← d · 它的射线</translation>
    </message>
    <message>
        <source>(x, y) ← pixel of v/w</source>
        <translation>(x, y) ← v/w 所在的像素</translation>
    </message>
    <message>
        <source>with no test:</source>
        <translation>不做测试：</translation>
    </message>
    <message>
        <source>if w &lt; depth[x, y]</source>
        <translation>若 w &lt; depth[x, y]</translation>
    </message>
    <message>
        <source>keep w and the colour</source>
        <translation>保存 w 和颜色</translation>
    </message>
    <message>
        <source>compare with the truth</source>
        <translation>与真实图像比较</translation>
    </message>
    <message>
        <source>Is the point in front of the new camera?</source>
        <translation>该点在新相机的前方吗？</translation>
    </message>
    <message>
        <source>The background eats into near objects</source>
        <translation>背景侵蚀了近处的物体</translation>
    </message>
    <message>
        <source>Keep a depth buffer in the new view, and let the nearest arrival win.</source>
        <translation>在新视图中使用深度缓冲，让最近的点胜出。</translation>
    </message>
    <message>
        <source>My warped image is flat, with no parallax</source>
        <translation>变换后的图像是平的，没有视差</translation>
    </message>
    <message>
        <source>Undo the projection to turn stored depth back into distance.</source>
        <translation>对投影求逆，把存储的深度还原为距离。</translation>
    </message>
    <message>
        <source>Flat walls and floors come out curved</source>
        <translation>平的墙和地面变弯了</translation>
    </message>
    <message>
        <source>Scale the ray so that its part along the camera&apos;s axis is the distance.</source>
        <translation>缩放光线，使它沿相机轴的分量等于该距离。</translation>
    </message>
    <message>
        <source>Drag the new camera. The wide holes are what the source never saw.</source>
        <translation>拖动新相机。大块的空洞是源相机从未看到的地方。</translation>
    </message>
</context>
</TS>
