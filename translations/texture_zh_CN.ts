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
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Texture, %1</source>
        <translation>纹理，%1</translation>
    </message>
    <message>
        <source>The object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Forward: %1 holes</source>
        <translation>正向：%1 个空洞</translation>
    </message>
    <message>
        <source>Inverse: no holes</source>
        <translation>逆向：没有空洞</translation>
    </message>
    <message>
        <source>Screen, %1</source>
        <translation>屏幕，%1</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木纹</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>测试卡</translation>
    </message>
    <message>
        <source>Your image</source>
        <translation>你的图像</translation>
    </message>
    <message>
        <source>Texels a side</source>
        <translation>每边纹素数</translation>
    </message>
    <message>
        <source>Along the longer side. Your image is never enlarged.</source>
        <translation>指较长的一边。你的图像不会被放大。</translation>
    </message>
    <message>
        <source>Bits a channel</source>
        <translation>每通道位数</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四边形</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>How a point of the object gets its (u, v).</source>
        <translation>物体上的点如何得到 (u, v)。</translation>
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
        <translation>精细度</translation>
    </message>
    <message>
        <source>Segments in half a turn.</source>
        <translation>半圈内的分段数。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>From pixel to texel, or from texel to pixel.</source>
        <translation>从像素到纹素，或从纹素到像素。</translation>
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
        <translation>列号和行号，从左上角的 0 开始。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>A point of texture space, which overrides the pixel.</source>
        <translation>纹理空间中的一点，优先于像素。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Of the places on the object with this (u, v), the nearest is meant.</source>
        <translation>物体上有多处具有此 (u, v) 时，取离它最近的一处。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Where the mapping&apos;s corners lie in texture space, anticlockwise from (0, 0).</source>
        <translation>映射的四个角在纹理空间中的位置，从 (0, 0) 起按逆时针排列。</translation>
    </message>
    <message>
        <source>Bumps and light</source>
        <translation>凹凸与光照</translation>
    </message>
    <message>
        <source>Bump depth</source>
        <translation>凹凸深度</translation>
    </message>
    <message>
        <source>The height of white above black; 0 for no bumps.</source>
        <translation>白色比黑色高出多少；0 表示没有凹凸。</translation>
    </message>
    <message>
        <source>The texel is kd</source>
        <translation>纹素用作 kd</translation>
    </message>
    <message>
        <source>To the light</source>
        <translation>指向光源</translation>
    </message>
    <message>
        <source>Texture mapping</source>
        <translation>纹理映射</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>v flipped</source>
        <translation>v 上下颠倒</translation>
    </message>
    <message>
        <source>v runs up but an image&apos;s rows count down, so the texture is upside down.</source>
        <translation>v 向上增大，而图像的行号向下增大，所以纹理上下颠倒。</translation>
    </message>
    <message>
        <source>No perspective correction</source>
        <translation>没有透视校正</translation>
    </message>
    <message>
        <source>Screen weights are used as they are, so the texture bends at the diagonal.</source>
        <translation>直接使用屏幕上的权重，纹理在对角线处弯折。</translation>
    </message>
    <message>
        <source>Interpolating across the seam</source>
        <translation>跨接缝插值</translation>
    </message>
    <message>
        <source>u runs from nearly 1 back to 0 inside one strip of triangles, which shows the whole image backwards.</source>
        <translation>在一条三角形带内，u 从接近 1 退回到 0，整幅图像被反向挤在其中。</translation>
    </message>
    <message>
        <source>Half-texel offset</source>
        <translation>半纹素偏移</translation>
    </message>
    <message>
        <source>Texels&apos; centres are taken to be at whole numbers, so the image shifts by half a texel.</source>
        <translation>误以为纹素中心位于整数处，图像因此偏移半个纹素。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The camera that shows the object.</source>
        <translation>用来观察物体的相机。</translation>
    </message>
    <message>
        <source>forward mapping sends at most %1 texels; use fewer texels or fewer repeats</source>
        <translation>正向映射最多发送 %1 个纹素；请减少纹素数或重复次数</translation>
    </message>
    <message>
        <source>seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>to the eye</source>
        <translation>指向视点</translation>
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
        <translation>最近纹素</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation>Mipmap</translation>
    </message>
    <message>
        <source>Texels a pixel</source>
        <translation>每像素纹素数</translation>
    </message>
    <message>
        <source>A picture on a quad</source>
        <translation>四边形上的图像</translation>
    </message>
    <message>
        <source>Drag a corner in the texture, or the point in any of the three views.</source>
        <translation>拖动纹理中的一个角，或在三个视图中任选一个拖动该点。</translation>
    </message>
    <message>
        <source>A bilinear look-up by hand</source>
        <translation>手算双线性查找</translation>
    </message>
    <message>
        <source>16 texels on 100 pixels. Work out the four shares before you step.</source>
        <translation>16 个纹素铺在 100 个像素上。先算出四个权重，再逐步查看。</translation>
    </message>
    <message>
        <source>Texels larger than pixels</source>
        <translation>纹素比像素大</translation>
    </message>
    <message>
        <source>The nearest texel makes blocks. What does the bilinear filter make?</source>
        <translation>最近纹素产生方块。双线性过滤会产生什么？</translation>
    </message>
    <message>
        <source>Beyond the image&apos;s edge</source>
        <translation>图像边缘之外</translation>
    </message>
    <message>
        <source>u and v run from −1 to 2. Try the three wrap modes.</source>
        <translation>u 和 v 从 −1 到 2。试试三种环绕方式。</translation>
    </message>
    <message>
        <source>Pixels larger than texels</source>
        <translation>像素比纹素大</translation>
    </message>
    <message>
        <source>Drag the pixel up the floor and watch its footprint. Does bilinear help?</source>
        <translation>沿地面向上拖动像素，观察它的足迹。双线性过滤有用吗？</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>Mipmap 多级纹理</translation>
    </message>
    <message>
        <source>Drag the pixel up the floor. Which levels does it use?</source>
        <translation>沿地面向上拖动像素。它用到了哪些层级？</translation>
    </message>
    <message>
        <source>Forward mapping leaves holes</source>
        <translation>正向映射留下空洞</translation>
    </message>
    <message>
        <source>Click a hole. How many texels does it take to close them all?</source>
        <translation>单击一个空洞。要多少纹素才能把空洞全部填满？</translation>
    </message>
    <message>
        <source>Planar mapping</source>
        <translation>平面映射</translation>
    </message>
    <message>
        <source>Turn the object. What happens to the image at the sides, and behind?</source>
        <translation>转动物体。图像在侧面和背面变成了什么样？</translation>
    </message>
    <message>
        <source>Cylindrical mapping</source>
        <translation>柱面映射</translation>
    </message>
    <message>
        <source>It fits like a label on a tin. Why is the lid streaked?</source>
        <translation>就像罐头上的标签。为什么盖子上是条纹？</translation>
    </message>
    <message>
        <source>Spherical mapping and its poles</source>
        <translation>球面映射及其极点</translation>
    </message>
    <message>
        <source>Drag the pixel towards the pole. How wide does its footprint grow?</source>
        <translation>把像素拖向极点。它的足迹会变得多宽？</translation>
    </message>
    <message>
        <source>The seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>Here u jumps from 1 to 0. Switch on the mistake that interpolates across it.</source>
        <translation>u 在这里从 1 跳到 0。打开“跨接缝插值”这个错误看看。</translation>
    </message>
    <message>
        <source>Procedural wood</source>
        <translation>程序化木纹</translation>
    </message>
    <message>
        <source>No image file: each texel comes from a formula. Step to it.</source>
        <translation>没有图像文件：每个纹素都由公式算出。逐步找到它。</translation>
    </message>
    <message>
        <source>Procedural marble</source>
        <translation>程序化大理石</translation>
    </message>
    <message>
        <source>Lower the bits, then the texels a side. Which loss shows first?</source>
        <translation>先降低位数，再减少每边纹素数。哪种损失先显现？</translation>
    </message>
    <message>
        <source>Bump mapping</source>
        <translation>凹凸映射</translation>
    </message>
    <message>
        <source>Only the normals change. Look at the outline, then make the depth negative.</source>
        <translation>改变的只有法线。看看轮廓，再把深度改为负数。</translation>
    </message>
    <message>
        <source>A procedural texture is a function of (u, v). This one counts squares across and up, and is dark where their sum is odd.</source>
        <translation>程序化纹理是 (u, v) 的函数。这一种数出横向和纵向的格数，两者之和为奇数处是深色。</translation>
    </message>
    <message>
        <source>Wood is rings round the middle. Noise, a smooth random function of (u, v), makes them uneven.</source>
        <translation>木纹是围绕中心的圆环。噪声是 (u, v) 的平滑随机函数，使圆环变得不规则。</translation>
    </message>
    <message>
        <source>Marble is straight stripes. Noise, a smooth random function of (u, v), bends them into veins.</source>
        <translation>大理石原本是直条纹。噪声是 (u, v) 的平滑随机函数，把条纹弯成脉络。</translation>
    </message>
    <message>
        <source>The pattern at texel (%1, %2)</source>
        <translation>纹素 (%1, %2) 处的图案</translation>
    </message>
    <message>
        <source>What the texel stores</source>
        <translation>纹素存储的值</translation>
    </message>
    <message>
        <source>m mixes a light and a dark colour, and each channel is rounded to one of %1 levels.</source>
        <translation>用 m 混合浅色和深色，再把每个通道舍入到 %1 级之一。</translation>
    </message>
    <message>
        <source>The slopes of the bumps</source>
        <translation>凹凸的斜率</translation>
    </message>
    <message>
        <source>The texture&apos;s brightness, times the depth, is a height h. Look-ups one texel to either side give its slopes.</source>
        <translation>纹理的亮度乘以深度就是高度 h。在两侧各隔一个纹素查找，便得到它的斜率。</translation>
    </message>
    <message>
        <source>Tilt the normal</source>
        <translation>偏转法线</translation>
    </message>
    <message>
        <source>The normal leans away from where the height grows. Only the light changes: the surface and its outline stay smooth.</source>
        <translation>法线朝背离高度增大的方向倾斜。改变的只有光照：表面及其轮廓依然光滑。</translation>
    </message>
    <message>
        <source>A plain material</source>
        <translation>纯色材质</translation>
    </message>
    <message>
        <source>The texture is not used as a colour, so kd is the same everywhere.</source>
        <translation>纹理不用作颜色，所以 kd 处处相同。</translation>
    </message>
    <message>
        <source>The texel becomes kd</source>
        <translation>纹素成为 kd</translation>
    </message>
    <message>
        <source>The texture says how much of each colour the surface reflects. It still has to be lit.</source>
        <translation>纹理给出表面对各种颜色的反射比例，之后还需要计算光照。</translation>
    </message>
    <message>
        <source>This part of the texture is not used</source>
        <translation>纹理的这一部分没有用到</translation>
    </message>
    <message>
        <source>No triangle has these texture coordinates, so they appear nowhere on the object.</source>
        <translation>没有三角形具有这个纹理坐标，所以它不会出现在物体上。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Weights in texture space</source>
        <translation>纹理空间中的权重</translation>
    </message>
    <message>
        <source>Forward mapping starts from a texel&apos;s centre. It lies in triangle ABC of texture space, with these weights.</source>
        <translation>正向映射从纹素中心出发。它位于纹理空间的三角形 ABC 内，权重如下。</translation>
    </message>
    <message>
        <source>The point lies in triangle ABC of texture space, with these weights.</source>
        <translation>该点位于纹理空间的三角形 ABC 内，权重如下。</translation>
    </message>
    <message>
        <source>The point on the object</source>
        <translation>物体上的点</translation>
    </message>
    <message>
        <source>The same weights on the same triangle, now with its vertices in space.</source>
        <translation>同一个三角形、同样的权重，只是换成顶点在空间中的位置。</translation>
    </message>
    <message>
        <source>The point on the screen</source>
        <translation>屏幕上的点</translation>
    </message>
    <message>
        <source>The point lies outside the camera&apos;s view, so it reaches no pixel.</source>
        <translation>该点在相机的视野之外，所以不会落到任何像素上。</translation>
    </message>
    <message>
        <source>Another part of the object is in front of the point, so no pixel shows it.</source>
        <translation>物体的另一部分挡在该点前面，所以没有像素显示它。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>The camera&apos;s matrices and the division by w put the point in a pixel, though seldom at its centre.</source>
        <translation>经过相机矩阵变换并除以 w，该点落入一个像素，但很少正好在像素中心。</translation>
    </message>
    <message>
        <source>texels that land here</source>
        <translation>落在此处的纹素</translation>
    </message>
    <message>
        <source>What the pixel keeps</source>
        <translation>像素保留哪一个</translation>
    </message>
    <message>
        <source>Of the texels that land in one pixel, only the nearest to the eye is kept. Any others were sent for nothing.</source>
        <translation>落入同一像素的纹素中，只保留离视点最近的一个，其余的都白算了。</translation>
    </message>
    <message>
        <source>A hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>The object covers this pixel, but the texels round it land more than a pixel apart. Inverse mapping asks for every pixel, and so leaves no holes.</source>
        <translation>物体覆盖了这个像素，但周围纹素的落点相距超过一个像素。逆向映射对每个像素都查找一次，所以不留空洞。</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>holes in the picture</source>
        <translation>画面中的空洞</translation>
    </message>
    <message>
        <source>The object misses this pixel</source>
        <translation>物体没有覆盖这个像素</translation>
    </message>
    <message>
        <source>No triangle covers its centre, so it keeps the background. Click on the object.</source>
        <translation>没有三角形覆盖它的中心，所以它保持背景色。请单击物体。</translation>
    </message>
    <message>
        <source>Weights on the screen</source>
        <translation>屏幕上的权重</translation>
    </message>
    <message>
        <source>Inverse mapping starts from the pixel&apos;s centre. It lies in triangle ABC of the screen, with these weights.</source>
        <translation>逆向映射从像素中心出发。它位于屏幕上的三角形 ABC 内，权重如下。</translation>
    </message>
    <message>
        <source>Weights on the object</source>
        <translation>物体上的权重</translation>
    </message>
    <message>
        <source>Mistake: the screen&apos;s weights are used as they are, so the texture bends at the triangles&apos; edges.</source>
        <translation>错误：直接使用屏幕上的权重，所以纹理在三角形的边上发生弯折。</translation>
    </message>
    <message>
        <source>Each weight is divided by its vertex&apos;s distance w, and then all by their sum. This undoes the perspective.</source>
        <translation>每个权重先除以对应顶点的距离 w，再都除以它们的和，这样就抵消了透视。</translation>
    </message>
    <message>
        <source>Map vertex %1</source>
        <translation>映射顶点 %1</translation>
    </message>
    <message>
        <source>Mistake: u jumps from 1 to 0 inside this triangle, so nearly the whole image is squeezed into it, backwards.</source>
        <translation>错误：u 在这个三角形内从 1 跳到 0，几乎整幅图像被反向挤在其中。</translation>
    </message>
    <message>
        <source>across the seam</source>
        <translation>跨过接缝</translation>
    </message>
    <message>
        <source>On the seam u is both 0 and 1. This triangle&apos;s middle has u = %1, so whole turns bring its vertices to that side.</source>
        <translation>在接缝上，u 既是 0 也是 1。这个三角形中心的 u = %1，所以加减整圈，把顶点移到同一侧。</translation>
    </message>
    <message>
        <source>The pole</source>
        <translation>极点</translation>
    </message>
    <message>
        <source>A vertex on the axis has no angle round it. Each triangle there gives it the mean u of the other two.</source>
        <translation>轴上的顶点没有绕轴的角度。那里的每个三角形都给它取另外两个顶点 u 的平均值。</translation>
    </message>
    <message>
        <source>Between the four corners</source>
        <translation>四角之间</translation>
    </message>
    <message>
        <source>The mapping&apos;s unit square is stretched bilinearly to the corners in texture space, and takes A, B and C with it.</source>
        <translation>映射的单位正方形被双线性地拉伸到纹理空间中的四个角，A、B、C 也随之移动。</translation>
    </message>
    <message>
        <source>The texture coordinates</source>
        <translation>纹理坐标</translation>
    </message>
    <message>
        <source>Each vertex has a place in the image, and the point&apos;s weights blend the three.</source>
        <translation>每个顶点在图像中都有一个位置，用该点的权重把三者混合。</translation>
    </message>
    <message>
        <source>The pixel&apos;s footprint</source>
        <translation>像素的足迹</translation>
    </message>
    <message>
        <source>The same is done one pixel to the right and one down. The two differences span the patch of texture that this pixel covers.</source>
        <translation>对右边和下边的相邻像素做同样的计算。两个差值张成这个像素所覆盖的那块纹理。</translation>
    </message>
    <message>
        <source>Mipmap levels</source>
        <translation>Mipmap 层级</translation>
    </message>
    <message>
        <source>In level %1</source>
        <translation>第 %1 级中</translation>
    </message>
    <message>
        <source>Four texels</source>
        <translation>四个纹素</translation>
    </message>
    <message>
        <source>Colour T</source>
        <translation>颜色 T</translation>
    </message>
    <message>
        <source>Texel (%1, %2)</source>
        <translation>纹素 (%1, %2)</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Lit pixel</source>
        <translation>光照后的像素</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>uvs holds each triangle&apos;s three (u, v), with the seam already mended. Interpolate them with perspective correction.</source>
        <translation>uvs 存放每个三角形的三组 (u, v)，接缝已修补。对它们做透视校正插值。</translation>
    </message>
    <message>
        <source>The texture&apos;s colour multiplies ka and kd.</source>
        <translation>纹理颜色乘到 ka 和 kd 上。</translation>
    </message>
    <message>
        <source>The height h is bump times the mean of the texture&apos;s channels; find ∂h/∂u and ∂h/∂v from look-ups one texel to either side. With the triangle&apos;s Pu = ∂P/∂u and Pv = ∂P/∂v, light with the unit vector along N − (∂h/∂u·(Pv × N) + ∂h/∂v·(N × Pu))/(N·(Pu × Pv)).</source>
        <translation>高度 h 为 bump 乘以纹理各通道的平均值；由两侧各一个纹素处的查找求 ∂h/∂u 和 ∂h/∂v。设三角形的 Pu = ∂P/∂u、Pv = ∂P/∂v，用沿 N − (∂h/∂u·(Pv × N) + ∂h/∂v·(N × Pu))/(N·(Pu × Pv)) 的单位向量计算光照。</translation>
    </message>
    <message>
        <source>Is this part of the texture used?</source>
        <translation>纹理的这一部分用到了吗？</translation>
    </message>
    <message>
        <source>Is this pixel covered?</source>
        <translation>这个像素被覆盖了吗？</translation>
    </message>
    <message>
        <source>Look up a texture of 4 × 4 texels with the bilinear filter. The tables show it upright. u runs right and v up, from 0 to 1 between its outer edges. The texel in column x and row y, from 0 at the top left, has its centre at (x, y).</source>
        <translation>用双线性滤波查找一张 4 × 4 纹素的纹理。各表按图像正立的方向排列。u 向右，v 向上，在图像的外边缘之间从 0 变到 1。从左数第 x 个、从上数第 y 个纹素（均从 0 数起）的中心在 (x, y)。</translation>
    </message>
    <message>
        <source>The place (x, y) among the texels</source>
        <translation>在纹素之间的位置 (x, y)</translation>
    </message>
    <message>
        <source>The shares of the texels to its top left, top right, bottom left and bottom right</source>
        <translation>其左上、右上、左下、右下四个纹素的份额</translation>
    </message>
    <message>
        <source>The red value R there</source>
        <translation>该处的红色值 R</translation>
    </message>
    <message>
        <source>The colour (R, G, B) there</source>
        <translation>该处的颜色 (R, G, B)</translation>
    </message>
    <message>
        <source>%1 Beyond each edge lies its mirror image: first fold u and v back into 0…1.</source>
        <translation>%1每条边之外是它的镜像：先把 u 和 v 折回 0…1。</translation>
    </message>
    <message>
        <source>%1 Beyond each edge it repeats: first bring u and v into 0…1.</source>
        <translation>%1纹理在每条边之外重复：先把 u 和 v 移回 0…1。</translation>
    </message>
    <message>
        <source>A bilinear look-up</source>
        <translation>双线性查找</translation>
    </message>
    <message>
        <source>My texture is upside down</source>
        <translation>我的纹理上下颠倒</translation>
    </message>
    <message>
        <source>Find the image&apos;s row from 1 − v.</source>
        <translation>用 1 − v 求图像的行号。</translation>
    </message>
    <message>
        <source>My texture bends along the diagonal</source>
        <translation>我的纹理沿对角线弯折</translation>
    </message>
    <message>
        <source>Interpolate u/w, v/w and 1/w, then divide by the last.</source>
        <translation>对 u/w、v/w 和 1/w 插值，再除以最后一项。</translation>
    </message>
    <message>
        <source>A squashed stripe runs down my texture</source>
        <translation>我的纹理上有一道被挤压的条纹</translation>
    </message>
    <message>
        <source>Duplicate the vertices on the seam, so that u runs on to 1 there.</source>
        <translation>复制接缝上的顶点，让 u 在那里继续增大到 1。</translation>
    </message>
    <message>
        <source>My texture is slightly shifted</source>
        <translation>我的纹理有一点偏移</translation>
    </message>
    <message>
        <source>Subtract ½ from the texel coordinates before choosing the four neighbours.</source>
        <translation>先把纹素坐标减去 ½，再选取四个相邻纹素。</translation>
    </message>
    <message>
        <source>for each texel:</source>
        <translation>对每个纹素：</translation>
    </message>
    <message>
        <source>α, β, γ ← weights of (u, v)</source>
        <translation>α, β, γ ← (u, v) 的权重</translation>
    </message>
    <message>
        <source>if nearest so far:</source>
        <translation>若是目前最近的：</translation>
    </message>
    <message>
        <source>T ← the texel</source>
        <translation>T ← 该纹素</translation>
    </message>
    <message>
        <source>for each pixel:</source>
        <translation>对每个像素：</translation>
    </message>
    <message>
        <source>α, β, γ ← screen weights</source>
        <translation>α, β, γ ← 屏幕上的权重</translation>
    </message>
    <message>
        <source>u, v ← blend of A, B, C</source>
        <translation>u, v ← A、B、C 的加权和</translation>
    </message>
    <message>
        <source>Δx, Δy ← footprint</source>
        <translation>Δx, Δy ← 像素足迹</translation>
    </message>
    <message>
        <source>x, y ← place in texels</source>
        <translation>x, y ← 以纹素计的位置</translation>
    </message>
</context>
</TS>
