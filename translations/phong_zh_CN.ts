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
        <source>true normal</source>
        <translation>真实法线</translation>
    </message>
    <message>
        <source>diffuse lobe</source>
        <translation>漫反射波瓣</translation>
    </message>
    <message>
        <source>specular lobe</source>
        <translation>镜面反射波瓣</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>kd + ka passes 1: under a full light, the side that faces it is cut off at white.</source>
        <translation>kd + ka 超过 1：在满强度的光照下，迎光的一面会超出最大亮度而被截断。</translation>
    </message>
    <message>
        <source>kd + ks passes 1: this surface can send out more light than falls on it.</source>
        <translation>kd + ks 超过 1：这个表面反射的光可能比入射的还多。</translation>
    </message>
    <message>
        <source>Drag P on to an object.</source>
        <translation>请把 P 拖到物体上。</translation>
    </message>
    <message>
        <source>Nothing is interpolated here. Choose Gouraud or Phong shading, and put P on a mesh.</source>
        <translation>这里没有插值。请选择 Gouraud 或 Phong 着色，并把 P 放在网格上。</translation>
    </message>
    <message>
        <source>Phong lighting and shading</source>
        <translation>Phong 光照与着色</translation>
    </message>
    <message>
        <source>Phong lighting</source>
        <translation>Phong 光照</translation>
    </message>
    <message>
        <source>Normal not renormalised</source>
        <translation>法线未重新归一化</translation>
    </message>
    <message>
        <source>An interpolated normal is shorter than 1, so the light sags between the vertices.</source>
        <translation>插值得到的法线长度小于 1，因此顶点之间会变暗。</translation>
    </message>
    <message>
        <source>No inverse transpose</source>
        <translation>未用逆转置矩阵</translation>
    </message>
    <message>
        <source>The model matrix tilts the normals of an unevenly scaled object the wrong way.</source>
        <translation>物体非均匀缩放时，模型矩阵会使法线偏向错误的方向。</translation>
    </message>
    <message>
        <source>Light vector reversed</source>
        <translation>光线向量方向相反</translation>
    </message>
    <message>
        <source>With L pointing away from the light, the far side is lit.</source>
        <translation>L 背向光源，被照亮的就成了背光面。</translation>
    </message>
    <message>
        <source>Highlight on the unlit side</source>
        <translation>背光面出现高光</translation>
    </message>
    <message>
        <source>R·V can be positive with the light behind the surface, so N·L must be tested too.</source>
        <translation>光源在表面背后时 R·V 仍可能为正，所以还必须检查 N·L。</translation>
    </message>
    <message>
        <source>Dot product not clamped</source>
        <translation>点积未截断</translation>
    </message>
    <message>
        <source>A negative N·L takes light away, and an even n turns a negative R·V into a highlight.</source>
        <translation>负的 N·L 会减去光，而偶数 n 会把负的 R·V 变成高光。</translation>
    </message>
    <message>
        <source>Of any length but zero. Setting it switches to the layout one-point.</source>
        <translation>长度任意，但不能为零。设置后会切换到 one-point 布局。</translation>
    </message>
    <message>
        <source>Towards the light</source>
        <translation>指向光源的方向</translation>
    </message>
    <message>
        <source>Of any length but zero. It makes the selected light directional.</source>
        <translation>长度任意，但不能为零。所选光源会变为平行光。</translation>
    </message>
    <message>
        <source>Intensity Ip</source>
        <translation>光强 Ip</translation>
    </message>
    <message>
        <source>Of the selected light.</source>
        <translation>所选光源的光强。</translation>
    </message>
    <message>
        <source>Vectors and light</source>
        <translation>向量与光源</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>着色点</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Towards the eye</source>
        <translation>指向视点</translation>
    </message>
    <message>
        <source>Typed vectors</source>
        <translation>输入的向量</translation>
    </message>
    <message>
        <source>Used only by the layout one-point.</source>
        <translation>仅用于 one-point 布局。</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The pixel that is explained. Not used by the layout one-point.</source>
        <translation>要讲解的像素。one-point 布局不使用此项。</translation>
    </message>
    <message>
        <source>%1 It belongs to the selected object.</source>
        <translation>%1此项属于所选物体。</translation>
    </message>
    <message>
        <source>Mesh density</source>
        <translation>网格密度</translation>
    </message>
    <message>
        <source>Sets the detail of every curved mesh. Not used by the layout one-point.</source>
        <translation>设置所有曲面网格的细分程度。one-point 布局不使用此项。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>Where a mesh is lit: once a face, at its vertices, or at every pixel. Not used by the layout one-point.</source>
        <translation>在何处计算网格的光照：逐面、逐顶点或逐像素。one-point 布局不使用此项。</translation>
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
        <translation>Blinn 指数（n 的倍数）</translation>
    </message>
    <message>
        <source>Used only by Blinn–Phong. At 4 its highlight is about the size of Phong&apos;s.</source>
        <translation>仅用于 Blinn–Phong。取 4 时，其高光与 Phong 的大小相近。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>The three terms</source>
        <translation>三个分量</translation>
    </message>
    <message>
        <source>The vectors at P</source>
        <translation>P 点的向量</translation>
    </message>
    <message>
        <source>One large picture</source>
        <translation>单幅大图</translation>
    </message>
    <message>
        <source>Phong and Blinn–Phong</source>
        <translation>Phong 与 Blinn–Phong</translation>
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
        <translation>单点计算</translation>
    </message>
    <message>
        <source>In the layouts vectors and one-point.</source>
        <translation>用于 vectors 和 one-point 布局。</translation>
    </message>
    <message>
        <source>Not used by the layout one-point.</source>
        <translation>one-point 布局不使用此项。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The layout one-point has no scanline, and plots the cosines in its place.</source>
        <translation>one-point 布局没有扫描线，改为绘制余弦曲线。</translation>
    </message>
    <message>
        <source>Cosines</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Exponents</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Scanline</source>
        <translation>扫描线</translation>
    </message>
    <message>
        <source>The reflection lobe</source>
        <translation>反射波瓣</translation>
    </message>
    <message>
        <source>Both R and H</source>
        <translation>同时显示 R 和 H</translation>
    </message>
    <message>
        <source>Triangle edges</source>
        <translation>三角形的边</translation>
    </message>
    <message>
        <source>Of meshes of up to 2,000 triangles. Not used by the layout one-point.</source>
        <translation>限于不超过 2000 个三角形的网格。one-point 布局不使用此项。</translation>
    </message>
    <message>
        <source>Each object&apos;s n</source>
        <translation>各物体的 n</translation>
    </message>
    <message>
        <source>The ambient term</source>
        <translation>环境光项</translation>
    </message>
    <message>
        <source>The diffuse term</source>
        <translation>漫反射项</translation>
    </message>
    <message>
        <source>The specular term</source>
        <translation>镜面反射项</translation>
    </message>
    <message>
        <source>Encode as sRGB</source>
        <translation>按 sRGB 编码</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>特写</translation>
    </message>
    <message>
        <source>Where the vectors are seen from; null faces the plane of N and L.</source>
        <translation>观察向量的位置；null 表示正对 N 与 L 所在的平面。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>%1 for n = 1, 5, 20, 200; yours is ½ at %2°</source>
        <translation>n = 1、5、20、200 时的 %1；当前曲线在 %2° 处降到 ½</translation>
    </message>
    <message>
        <source>By angle, n = %1</source>
        <translation>随角度变化，n = %1</translation>
    </message>
    <message>
        <source>Mean RGB along row %1</source>
        <translation>第 %1 行的 RGB 平均值</translation>
    </message>
    <message>
        <source>Three terms</source>
        <translation>三个分量</translation>
    </message>
    <message>
        <source>Drag P or the light, then orbit the view. Which term alone follows the eye?</source>
        <translation>拖动 P 或光源，再旋转视角。只有哪一项随视点变化？</translation>
    </message>
    <message>
        <source>N, L, R, V and H</source>
        <translation>N、L、R、V 和 H</translation>
    </message>
    <message>
        <source>Drag P into the highlight. What happens to the angle between R and V?</source>
        <translation>把 P 拖进高光。R 与 V 的夹角怎样变化？</translation>
    </message>
    <message>
        <source>Type an exercise&apos;s vectors, or drag the tips of N, L and V.</source>
        <translation>输入习题中的向量，或拖动 N、L、V 的端点。</translation>
    </message>
    <message>
        <source>The unlit side</source>
        <translation>背光的一面</translation>
    </message>
    <message>
        <source>The light is behind, yet R·V is positive. Switch on “Highlight on the unlit side”.</source>
        <translation>光源在背后，R·V 却为正。试试打开“背光面出现高光”。</translation>
    </message>
    <message>
        <source>Shininess, 1 to 2000</source>
        <translation>高光指数：1 到 2000</translation>
    </message>
    <message>
        <source>Click a ball and slide n. How much larger must n be to halve the highlight?</source>
        <translation>单击一个球并调节 n。要让高光缩小一半，n 要变为几倍？</translation>
    </message>
    <message>
        <source>Three coloured lights</source>
        <translation>三个彩色光源</translation>
    </message>
    <message>
        <source>The ball is white. Drag the lights together until its highlight is white too.</source>
        <translation>球是白色的。把光源拖到一起，直到高光也变成白色。</translation>
    </message>
    <message>
        <source>The highlight&apos;s colour</source>
        <translation>高光的颜色</translation>
    </message>
    <message>
        <source>The red ball scatters no green light. Why is its highlight green all the same?</source>
        <translation>红球不漫反射绿光，为什么它的高光仍是绿色的？</translation>
    </message>
    <message>
        <source>Too bright</source>
        <translation>过亮</translation>
    </message>
    <message>
        <source>Lower kd until the notes go. Where does the ball&apos;s shape come back?</source>
        <translation>降低 kd，直到提示消失。球的哪些部位恢复了立体感？</translation>
    </message>
    <message>
        <source>Raise Blinn&apos;s exponent to 4 times n. The balls match now; why not the floors?</source>
        <translation>把 Blinn 指数调到 n 的 4 倍。两个球一致了，地面为什么不一致？</translation>
    </message>
    <message>
        <source>Gouraud has lost the highlight. Raise the mesh density until it comes back.</source>
        <translation>Gouraud 着色丢失了高光。提高网格密度，直到高光重新出现。</translation>
    </message>
    <message>
        <source>Gouraud: along a scanline</source>
        <translation>Gouraud：沿扫描线插值</translation>
    </message>
    <message>
        <source>Drag P about its triangle. Can it be brighter than all three vertices?</source>
        <translation>在三角形内拖动 P。它能比三个顶点都亮吗？</translation>
    </message>
    <message>
        <source>Phong: along a scanline</source>
        <translation>Phong：沿扫描线插值</translation>
    </message>
    <message>
        <source>How long is the interpolated normal? Switch on “Normal not renormalised”.</source>
        <translation>插值得到的法线有多长？试试打开“法线未重新归一化”。</translation>
    </message>
    <message>
        <source>A stretched ball</source>
        <translation>拉伸的球</translation>
    </message>
    <message>
        <source>Switch on “No inverse transpose”. Is N still perpendicular to the surface?</source>
        <translation>打开“未用逆转置矩阵”。N 还垂直于表面吗？</translation>
    </message>
    <message>
        <source>No surface here</source>
        <translation>此处没有表面</translation>
    </message>
    <message>
        <source>This pixel shows the background, so there is nothing to light. Drag P on to an object.</source>
        <translation>这个像素显示的是背景，无需计算光照。请把 P 拖到物体上。</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>The point at pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 处的点</translation>
    </message>
    <message>
        <source>The nearest surface along this pixel&apos;s line of sight belongs to “%1”.</source>
        <translation>沿这个像素的视线，最近的表面属于“%1”。</translation>
    </message>
    <message>
        <source>The vertices&apos; normals, in the world</source>
        <translation>世界空间中的顶点法线</translation>
    </message>
    <message>
        <source>The inverse transpose keeps a normal perpendicular to a stretched surface. B and C go as A does.</source>
        <translation>逆转置矩阵使法线始终垂直于拉伸后的表面。B 和 C 的算法与 A 相同。</translation>
    </message>
    <message>
        <source>The model matrix stretches a normal along with the surface, which tilts it the wrong way.</source>
        <translation>模型矩阵把法线随表面一起拉伸，使它偏向错误的方向。</translation>
    </message>
    <message>
        <source>One point for the whole face</source>
        <translation>整个面只算一个点</translation>
    </message>
    <message>
        <source>Flat shading lights the centroid, with the face&apos;s own normal, and fills the triangle with that.</source>
        <translation>平面着色用面法线计算重心处的光照，再用该颜色填满三角形。</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>没有方向</translation>
    </message>
    <message>
        <source>Unit vectors first</source>
        <translation>先化为单位向量</translation>
    </message>
    <message>
        <source>A dot product is a cosine only between unit vectors, so each is divided by its length.</source>
        <translation>只有单位向量的点积才是余弦，所以每个向量都要除以自己的长度。</translation>
    </message>
    <message>
        <source>not normalised</source>
        <translation>未归一化</translation>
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
        <translation>光源互不影响，所以各项按通道直接相加。</translation>
    </message>
    <message>
        <source>Where ks is grey, each highlight keeps the colour of its own light.</source>
        <translation>只要 ks 是灰色的，每个高光就保持其光源的颜色。</translation>
    </message>
    <message>
        <source>The whole formula</source>
        <translation>完整的公式</translation>
    </message>
    <message>
        <source>The light is behind the surface, so N·L counts as 0.</source>
        <translation>光源在表面背后，所以 N·L 按 0 计。</translation>
    </message>
    <message>
        <source>The highlight&apos;s cosine is negative, so it counts as 0.</source>
        <translation>高光项的余弦为负，所以按 0 计。</translation>
    </message>
    <message>
        <source>Ambient light, plus the light&apos;s intensity times a diffuse and a specular share.</source>
        <translation>环境光，加上光强乘以漫反射与镜面反射两份之和。</translation>
    </message>
    <message>
        <source>Phong beside Blinn–Phong</source>
        <translation>对比 Phong 与 Blinn–Phong</translation>
    </message>
    <message>
        <source>In the plane of N and L, φ is half of α, so the same n stretches Blinn&apos;s highlight further that way.</source>
        <translation>在 N 与 L 所在的平面内，φ 是 α 的一半，所以 n 相同时 Blinn 的高光沿该方向延伸得更远。</translation>
    </message>
    <message>
        <source>One pixel, three ways</source>
        <translation>一个像素，三种着色</translation>
    </message>
    <message>
        <source>The formula is the same; it is worked once a face, at the vertices, or at every pixel.</source>
        <translation>公式相同，区别只在于逐面、逐顶点还是逐像素计算。</translation>
    </message>
    <message>
        <source>An exact sphere has no triangles, so it is always lit at every pixel.</source>
        <translation>精确球面没有三角形，所以总是逐像素计算光照。</translation>
    </message>
    <message>
        <source>Vertex %1: %2</source>
        <translation>顶点 %1：%2</translation>
    </message>
    <message>
        <source>P, enlarged</source>
        <translation>P（放大图）</translation>
    </message>
    <message>
        <source>how far</source>
        <translation>位置比例</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre lies a share s of the way from the left end to the right.</source>
        <translation>像素中心位于从左端到右端比例为 s 的位置。</translation>
    </message>
    <message>
        <source>The scanline through the pixel&apos;s centre cuts this edge a share s of the way down.</source>
        <translation>经过像素中心的扫描线，在这条边自上而下比例为 s 处与它相交。</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>透视校正</translation>
    </message>
    <message>
        <source>Far things shrink, so s on the screen is t on the surface; q = 1/w is linear on the screen.</source>
        <translation>近大远小，所以屏幕上的比例 s 对应表面上的比例 t；q = 1/w 在屏幕上是线性的。</translation>
    </message>
    <message>
        <source>Gouraud shading mixes the intensities at the edge&apos;s two ends.</source>
        <translation>Gouraud 着色对这条边两端的光强进行插值。</translation>
    </message>
    <message>
        <source>Phong shading mixes the normals at the edge&apos;s two ends.</source>
        <translation>Phong 着色对这条边两端的法线进行插值。</translation>
    </message>
    <message>
        <source>A mix is never brighter than its ends, so a highlight between the vertices is lost.</source>
        <translation>插值结果不会比两端更亮，所以顶点之间的高光会丢失。</translation>
    </message>
    <message>
        <source>A mix of unit vectors is shorter than 1, so it must be normalised again.</source>
        <translation>单位向量的插值结果长度小于 1，所以必须重新归一化。</translation>
    </message>
    <message>
        <source>the intensity</source>
        <translation>光强</translation>
    </message>
    <message>
        <source>the normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Down the left edge</source>
        <translation>沿左边向下</translation>
    </message>
    <message>
        <source>Down the right edge</source>
        <translation>沿右边向下</translation>
    </message>
    <message>
        <source>Across the scanline</source>
        <translation>沿扫描线</translation>
    </message>
    <message>
        <source>The same, by barycentric weights</source>
        <translation>用重心坐标得到相同结果</translation>
    </message>
    <message>
        <source>The triangle was clipped, so A, B and C are the corners of the piece that holds P.</source>
        <translation>三角形经过了裁剪，所以 A、B、C 是 P 所在那一块的顶点。</translation>
    </message>
    <message>
        <source>Three mixes of two values are one mix of three, which is how the picture was drawn.</source>
        <translation>三次两点插值等于一次三点插值，图像正是用后者绘制的。</translation>
    </message>
    <message>
        <source>as along the scanline</source>
        <translation>与扫描线的结果相同</translation>
    </message>
    <message>
        <source>differs by rounding</source>
        <translation>因舍入而不同</translation>
    </message>
    <message>
        <source>The intensity between the vertices</source>
        <translation>顶点之间的光强</translation>
    </message>
    <message>
        <source>The normal between the vertices</source>
        <translation>顶点之间的法线</translation>
    </message>
    <message>
        <source>The values at the triangle&apos;s vertices are mixed by P&apos;s barycentric weights.</source>
        <translation>用 P 的重心坐标对三角形各顶点的值进行插值。</translation>
    </message>
    <message>
        <source>A texture as kd</source>
        <translation>用纹理作 kd</translation>
    </message>
    <message>
        <source>The marble colours the ambient and diffuse terms. Why not the highlight?</source>
        <translation>大理石纹给环境光项和漫反射项上了色。为什么高光没有？</translation>
    </message>
    <message>
        <source>Light a point by Phong&apos;s formula. N, V and L are the unit vectors along the normal m, the direction v to the eye and the direction s to a light; R is L mirrored about N. A light with N·L ≤ 0 adds nothing. Colours multiply (∘) channel by channel.</source>
        <translation>用 Phong 公式计算一点的光照。N、V、L 分别是沿法线 m、指向眼睛的方向 v、指向光源的方向 s 的单位向量；R 是 L 关于 N 的镜像。N·L ≤ 0 的光源没有贡献。颜色逐通道相乘（∘）。</translation>
    </message>
    <message>
        <source>%1 for light 1, then for light 2</source>
        <translation>依次写出光源 1 和光源 2 的 %1</translation>
    </message>
    <message>
        <source>Phong colour at a point</source>
        <translation>一点的 Phong 颜色</translation>
    </message>
    <message>
        <source>Highlights fade between the vertices</source>
        <translation>高光在顶点之间变暗</translation>
    </message>
    <message>
        <source>Normalise the interpolated normal at every pixel.</source>
        <translation>在每个像素处把插值得到的法线归一化。</translation>
    </message>
    <message>
        <source>Lighting goes wrong when I stretch an object</source>
        <translation>拉伸物体后光照不对</translation>
    </message>
    <message>
        <source>Transform normals by the inverse transpose of the model matrix.</source>
        <translation>用模型矩阵的逆转置来变换法线。</translation>
    </message>
    <message>
        <source>The wrong side is lit, and the front is dark</source>
        <translation>亮的是背光面，迎光面却是暗的</translation>
    </message>
    <message>
        <source>Take L from the point to the light: the light&apos;s position minus the point.</source>
        <translation>让 L 从该点指向光源，即光源位置减去该点。</translation>
    </message>
    <message>
        <source>A highlight shines on the dark side</source>
        <translation>暗面上出现了高光</translation>
    </message>
    <message>
        <source>Add the specular term only where N·L &gt; 0.</source>
        <translation>只在 N·L &gt; 0 处加上镜面反射项。</translation>
    </message>
    <message>
        <source>The dark side is blacker than the ambient light</source>
        <translation>暗面比环境光还黑</translation>
    </message>
    <message>
        <source>Use max(0, N·L) and max(0, R·V).</source>
        <translation>使用 max(0, N·L) 和 max(0, R·V)。</translation>
    </message>
    <message>
        <source>P ← surface at the pixel</source>
        <translation>P ← 像素处的表面点</translation>
    </message>
    <message>
        <source>P, normal ← those of the face</source>
        <translation>P, normal ← 取自该面</translation>
    </message>
    <message>
        <source>at each vertex:</source>
        <translation>在每个顶点：</translation>
    </message>
    <message>
        <source>%1 ← mix of A, B, C</source>
        <translation>%1 ← A、B、C 的混合</translation>
    </message>
    <message>
        <source>left ← down the left edge</source>
        <translation>left ← 沿左边向下</translation>
    </message>
    <message>
        <source>right ← down the right edge</source>
        <translation>right ← 沿右边向下</translation>
    </message>
    <message>
        <source>%1 ← across, left to right</source>
        <translation>%1 ← 从左到右横穿</translation>
    </message>
</context>
</TS>
