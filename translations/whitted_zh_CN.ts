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
        <source>Rays leave the light</source>
        <translation>光线从光源出发</translation>
    </message>
    <message>
        <source>This is how light really travels: in all directions, knowing nothing of the eye.</source>
        <translation>光实际上就是这样传播的：射向四面八方，并不知道眼睛在哪里。</translation>
    </message>
    <message>
        <source>Some hit the scene</source>
        <translation>一部分击中场景</translation>
    </message>
    <message>
        <source>Each of these scatters at random, as from a matte surface, up to three times.</source>
        <translation>这些光线像在粗糙表面上那样随机散射，最多三次。</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>相交</translation>
    </message>
    <message>
        <source>Very few reach the eye</source>
        <translation>极少数到达眼睛</translation>
    </message>
    <message>
        <source>Even with an eye this large, nearly all of the work is thrown away.</source>
        <translation>即使眼睛这么大，几乎所有计算也都白费了。</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>被看到</translation>
    </message>
    <message>
        <source>from the light</source>
        <translation>从光源出发</translation>
    </message>
    <message>
        <source>none arrived</source>
        <translation>无一到达</translation>
    </message>
    <message>
        <source>So we trace from the eye</source>
        <translation>所以我们从眼睛出发追踪</translation>
    </message>
    <message>
        <source>These are the rays needed for one in each pixel. From the eye, not one is wasted.</source>
        <translation>这是让每个像素分到一条光线所需的光线数。从眼睛出发，一条也不浪费。</translation>
    </message>
    <message>
        <source>from the eye</source>
        <translation>从眼睛出发</translation>
    </message>
    <message>
        <source>Rays from the light</source>
        <translation>来自光源的光线</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>发出</translation>
    </message>
    <message>
        <source>From the light: %1 seen</source>
        <translation>从光源出发：看到 %1 条</translation>
    </message>
    <message>
        <source>From the eye</source>
        <translation>从眼睛出发</translation>
    </message>
    <message>
        <source>Own kr</source>
        <translation>单独设定 kr</translation>
    </message>
    <message>
        <source>The share of the reflected ray&apos;s colour; null follows ks.</source>
        <translation>反射光线的颜色所占的比例；null 表示跟随 ks。</translation>
    </message>
    <message>
        <source>Transmitted kt</source>
        <translation>透射系数 kt</translation>
    </message>
    <message>
        <source>The share of the transmitted ray&apos;s colour.</source>
        <translation>透射光线的颜色所占的比例。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>Of refraction: 1.33 for water, 1.5 for glass, 2.42 for diamond.</source>
        <translation>折射率：水为 1.33，玻璃为 1.5，钻石为 2.42。</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Squares along each side; 0 for none.</source>
        <translation>每边的格数；0 表示没有。</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光学属性</translation>
    </message>
    <message>
        <source>kr, kt, the index and the chequer of each object, in the scene&apos;s order.</source>
        <translation>各物体的 kr、kt、折射率和棋盘格，按场景中的顺序排列。</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The deepest ray that is traced. The primary ray has depth 1.</source>
        <translation>被追踪光线的最大深度。主光线的深度为 1。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>A ray whose weight is below this is not traced.</source>
        <translation>权重低于此值的光线不再追踪。</translation>
    </message>
    <message>
        <source>Shadow rays</source>
        <translation>阴影光线</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Trace from the light</source>
        <translation>从光源追踪</translation>
    </message>
    <message>
        <source>Follows rays from the first light, and counts those that reach the eye.</source>
        <translation>追踪第一个光源发出的光线，并统计到达眼睛的条数。</translation>
    </message>
    <message>
        <source>Eye&apos;s radius</source>
        <translation>眼睛半径</translation>
    </message>
    <message>
        <source>A ray that comes this near to the eye counts as seen.</source>
        <translation>与眼睛的距离在此之内的光线算作被看到。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>图像</translation>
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
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Rays a side</source>
        <translation>每边光线数</translation>
    </message>
    <message>
        <source>A pixel is the mean of this many rays squared.</source>
        <translation>像素的颜色是此数的平方条光线的平均值。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Whose tree is shown, row by row from 0.</source>
        <translation>显示哪个样本的光线树，从 0 起逐行编号。</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>透明方式</translation>
    </message>
    <message>
        <source>Refracted</source>
        <translation>折射</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>简单透明</translation>
    </message>
    <message>
        <source>Both side by side</source>
        <translation>两者并排显示</translation>
    </message>
    <message>
        <source>Whitted ray tracing: a tree of rays</source>
        <translation>Whitted 光线追踪：光线树</translation>
    </message>
    <message>
        <source>Whitted ray tracing</source>
        <translation>Whitted 光线追踪</translation>
    </message>
    <message>
        <source>Glass and mirror spheres</source>
        <translation>玻璃球与镜面球</translation>
    </message>
    <message>
        <source>Click any pixel, then step from the start to watch its tree grow and sum back.</source>
        <translation>单击任一像素，再从头单步执行，看光线树如何长出并累加回来。</translation>
    </message>
    <message>
        <source>Why trace from the eye?</source>
        <translation>为什么从眼睛出发？</translation>
    </message>
    <message>
        <source>Shrink the eye. How many of the light&apos;s rays still reach it?</source>
        <translation>缩小眼睛。光源的光线还有多少能到达？</translation>
    </message>
    <message>
        <source>One ray and its shadow ray</source>
        <translation>一条光线及其阴影光线</translation>
    </message>
    <message>
        <source>Drag the light until this point can see it. Which terms come back?</source>
        <translation>拖动光源，直到该点能看见它。哪些项回来了？</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>镜中所见</translation>
    </message>
    <message>
        <source>Set the depth to 1, then to 2. What does each level add?</source>
        <translation>把深度设为 1，再设为 2。每一层增加了什么？</translation>
    </message>
    <message>
        <source>Facing mirrors</source>
        <translation>相对的两面镜子</translation>
    </message>
    <message>
        <source>Raise the depth, then the threshold. Which of them ends the corridor?</source>
        <translation>先加大深度，再提高阈值。是哪一个终止了这条长廊？</translation>
    </message>
    <message>
        <source>A rod in water</source>
        <translation>水中的直杆</translation>
    </message>
    <message>
        <source>The rod is straight. Slide the index down to 1 and watch the bend go.</source>
        <translation>杆是直的。把折射率滑到 1，看弯折如何消失。</translation>
    </message>
    <message>
        <source>Total internal reflection</source>
        <translation>全反射</translation>
    </message>
    <message>
        <source>Lower the index. When does this ray get out through the back of the block?</source>
        <translation>降低折射率。这条光线何时能从玻璃块背面射出？</translation>
    </message>
    <message>
        <source>Transparency without refraction</source>
        <translation>没有折射的透明</translation>
    </message>
    <message>
        <source>Click the same place in both pictures. Which ball turns the floor upside down?</source>
        <translation>在两幅图中单击同一位置。哪个球把地板倒了过来？</translation>
    </message>
    <message>
        <source>Pruning the tree</source>
        <translation>修剪光线树</translation>
    </message>
    <message>
        <source>Raise the threshold. How many rays can go before the picture changes?</source>
        <translation>提高阈值。去掉多少光线之后图像才有变化？</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超采样</translation>
    </message>
    <message>
        <source>Click the samples of the enlarged pixel, then go back to one ray a side.</source>
        <translation>单击放大像素中的各个样本，再改回每边一条光线。</translation>
    </message>
    <message>
        <source>Index ratio not inverted</source>
        <translation>折射率之比未取倒数</translation>
    </message>
    <message>
        <source>A ray that leaves the glass is bent as if it were entering, so the ball no longer acts as a lens.</source>
        <translation>离开玻璃的光线仍按进入时那样偏折，球就不再像透镜了。</translation>
    </message>
    <message>
        <source>Total reflection ignored</source>
        <translation>忽略全反射</translation>
    </message>
    <message>
        <source>Past the critical angle the transmitted share is dropped instead of reflected, which leaves dark patches.</source>
        <translation>超过临界角时，透射的份额被丢弃而不是被反射，于是留下暗斑。</translation>
    </message>
    <message>
        <source>Self-intersection</source>
        <translation>自相交</translation>
    </message>
    <message>
        <source>New rays start right on the surface, and rounding lets many of them hit it again at once.</source>
        <translation>新光线恰好从表面出发，舍入误差使其中许多立刻再次击中该表面。</translation>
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
        <source>The camera that the rays are seen through.</source>
        <translation>用来观察光线的相机。</translation>
    </message>
    <message>
        <source>a picture may have at most %1 primary rays; lower the resolution</source>
        <translation>一幅图像最多有 %1 条主光线；请降低分辨率</translation>
    </message>
    <message>
        <source>the first light must be a point light</source>
        <translation>第一个光源必须是点光源</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Angle out against angle in</source>
        <translation>折射角随入射角的变化</translation>
    </message>
    <message>
        <source>Rays at each depth</source>
        <translation>各深度的光线数</translation>
    </message>
    <message>
        <source>this pixel</source>
        <translation>此像素</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>no threshold</source>
        <translation>无阈值</translation>
    </message>
    <message>
        <source>Ray %1 hits nothing</source>
        <translation>光线 %1 未击中任何物体</translation>
    </message>
    <message>
        <source>It leaves the scene, and brings back the colour of the background.</source>
        <translation>它离开场景，带回背景的颜色。</translation>
    </message>
    <message>
        <source>The surface is diffuse, so the ray ends here once it has been lit.</source>
        <translation>这是漫反射表面，算完光照后光线就到此为止。</translation>
    </message>
    <message>
        <source>The surface is a mirror: it is lit, and then sends a reflected ray on.</source>
        <translation>这是镜面：先计算光照，再发出一条反射光线。</translation>
    </message>
    <message>
        <source>The surface transmits: it is lit, and then the ray splits.</source>
        <translation>这是透射表面：先计算光照，然后光线分叉。</translation>
    </message>
    <message>
        <source>Rounding put its origin on the wrong side, so it hits the very surface that it started from.</source>
        <translation>舍入误差把起点放到了错误的一侧，于是它击中了自己出发的表面。</translation>
    </message>
    <message>
        <source>Ray %1 hits: %2</source>
        <translation>光线 %1 击中：%2</translation>
    </message>
    <message>
        <source>Point %1: shadow ray to light %2</source>
        <translation>点 %1：射向光源 %2 的阴影光线</translation>
    </message>
    <message>
        <source>The light is behind the surface, so it adds nothing and no shadow ray is needed.</source>
        <translation>光源在表面背后，没有贡献，也不需要阴影光线。</translation>
    </message>
    <message>
        <source>faces away</source>
        <translation>背向光源</translation>
    </message>
    <message>
        <source>Nothing lies between the point and the light, so all of it arrives.</source>
        <translation>该点与光源之间没有遮挡，光全部到达。</translation>
    </message>
    <message>
        <source>Shadow rays are off, so the light is taken to arrive.</source>
        <translation>阴影光线已关闭，因此认为光能到达。</translation>
    </message>
    <message>
        <source>The shadow ray hits the very surface that it started from, which so shadows itself.</source>
        <translation>阴影光线击中了自己出发的表面，表面因此遮住了自己。</translation>
    </message>
    <message>
        <source>The shadow ray is blocked before it reaches the light, so this light adds nothing.</source>
        <translation>阴影光线在到达光源之前被挡住，这个光源没有贡献。</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>在阴影中</translation>
    </message>
    <message>
        <source>The shadow ray goes straight on, and keeps kt of the light at each surface that it crosses.</source>
        <translation>阴影光线沿直线前进，每穿过一个表面，光就保留 kt 倍。</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>Point %1: the local term</source>
        <translation>点 %1：局部光照项</translation>
    </message>
    <message>
        <source>Phong&apos;s terms for the lights that arrive, times c on a dark square of the chequer.</source>
        <translation>能到达的光源的 Phong 各项之和；在棋盘的深色格上再乘以 c。</translation>
    </message>
    <message>
        <source>Phong&apos;s ambient term, plus the diffuse and specular terms of the lights that arrive.</source>
        <translation>Phong 的环境光项，加上能到达的光源的漫反射项和镜面反射项。</translation>
    </message>
    <message>
        <source>Point %1: total internal reflection</source>
        <translation>点 %1：全反射</translation>
    </message>
    <message>
        <source>No angle has such a sine, so no ray gets through, and the reflected ray takes kt as well.</source>
        <translation>没有哪个角有这样的正弦值，所以没有光线透过，kt 也归反射光线。</translation>
    </message>
    <message>
        <source>No angle has such a sine. The share kt should go to the reflected ray, but it is dropped.</source>
        <translation>没有哪个角有这样的正弦值。kt 这一份本应归反射光线，却被丢弃了。</translation>
    </message>
    <message>
        <source>past the critical angle</source>
        <translation>超过临界角</translation>
    </message>
    <message>
        <source>The ray enters the object, so it goes from index 1 to the object&apos;s.</source>
        <translation>光线进入物体，折射率由 1 变为物体的折射率。</translation>
    </message>
    <message>
        <source>The ray leaves the object, so the two indices change places.</source>
        <translation>光线离开物体，所以两个折射率互换位置。</translation>
    </message>
    <message>
        <source>The ray leaves the object, but the indices are used as if it were entering.</source>
        <translation>光线离开物体，折射率却仍按进入时的顺序使用。</translation>
    </message>
    <message>
        <source>Point %1: Snell&apos;s law</source>
        <translation>点 %1：斯涅尔定律</translation>
    </message>
    <message>
        <source>Point %1: the reflected ray</source>
        <translation>点 %1：反射光线</translation>
    </message>
    <message>
        <source>The part of D along the normal is turned round, so the ray leaves at the angle at which it came.</source>
        <translation>把 D 沿法线的分量反向，于是反射角等于入射角。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Its weight w is the share of its colour that will reach the pixel. It is worth tracing.</source>
        <translation>权重 w 是它的颜色最终到达像素的比例。它值得追踪。</translation>
    </message>
    <message>
        <source>It would be deeper than the limit, so it is not traced and counts as black.</source>
        <translation>它的深度将超过上限，所以不再追踪，按黑色计。</translation>
    </message>
    <message>
        <source>too deep</source>
        <translation>太深</translation>
    </message>
    <message>
        <source>So little of its colour would reach the pixel that it is not traced, and counts as black.</source>
        <translation>它的颜色能到达像素的部分太少，所以不再追踪，按黑色计。</translation>
    </message>
    <message>
        <source>too faint</source>
        <translation>太弱</translation>
    </message>
    <message>
        <source>The tree already has %1 rays, the most that are traced, so this one counts as black.</source>
        <translation>树中已有 %1 条光线，达到上限，所以这一条按黑色计。</translation>
    </message>
    <message>
        <source>traced</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Simple transparency does not bend the ray: it goes straight on, with its weight w.</source>
        <translation>简单透明不使光线偏折：它带着权重 w 沿直线前进。</translation>
    </message>
    <message>
        <source>Ray %1 is reflected from point %2</source>
        <translation>光线 %1 从点 %2 反射</translation>
    </message>
    <message>
        <source>Ray %1 is transmitted at point %2</source>
        <translation>光线 %1 在点 %2 透射</translation>
    </message>
    <message>
        <source>Point %1: the reflected ray is stopped</source>
        <translation>点 %1：反射光线被终止</translation>
    </message>
    <message>
        <source>Point %1: the transmitted ray is stopped</source>
        <translation>点 %1：透射光线被终止</translation>
    </message>
    <message>
        <source>Ray %1 returns its colour</source>
        <translation>光线 %1 返回颜色</translation>
    </message>
    <message>
        <source>The colours that its children brought back are scaled, and added to its local term.</source>
        <translation>子光线带回的颜色乘以系数后，加到它的局部光照项上。</translation>
    </message>
    <message>
        <source>No ray went on from here, so the local term is all that it brings back.</source>
        <translation>没有光线从这里继续，所以它只带回局部光照项。</translation>
    </message>
    <message>
        <source>Ray 1 leaves the eye</source>
        <translation>光线 1 从眼睛出发</translation>
    </message>
    <message>
        <source>It goes through sample %1 of pixel (%2, %3), backwards along the way that light would come.</source>
        <translation>它穿过像素 (%2, %3) 的样本 %1，逆着光传来的方向前进。</translation>
    </message>
    <message>
        <source>It goes through the centre of pixel (%1, %2), backwards along the way that light would come.</source>
        <translation>它穿过像素 (%1, %2) 的中心，逆着光传来的方向前进。</translation>
    </message>
    <message>
        <source>Point %1: the transmitted ray</source>
        <translation>点 %1：透射光线</translation>
    </message>
    <message>
        <source>Along the surface D is scaled by the ratio η of the indices; the rest keeps T a unit vector.</source>
        <translation>D 沿表面的分量乘以折射率之比 η；其余部分使 T 保持为单位向量。</translation>
    </message>
    <message>
        <source>The whole tree in one sum</source>
        <translation>整棵树写成一个和式</translation>
    </message>
    <message>
        <source>Each ray gives its weight times its local term, or the background. The last column gathers the smaller terms.</source>
        <translation>每条光线贡献其权重乘以局部光照项或背景色。最后一个向量是其余较小各项之和。</translation>
    </message>
    <message>
        <source>Each ray gives its weight times its local term, or the background.</source>
        <translation>每条光线贡献其权重乘以局部光照项或背景色。</translation>
    </message>
    <message>
        <source>The mean of %1 samples</source>
        <translation>%1 个样本的平均值</translation>
    </message>
    <message>
        <source>Each of the other samples has a tree of its own. Where they see different things, the mean smooths the edge.</source>
        <translation>其余每个样本都有自己的光线树。它们看到的东西不同时，平均值就使边缘变得平滑。</translation>
    </message>
    <message>
        <source>The pixel&apos;s colour</source>
        <translation>像素的颜色</translation>
    </message>
    <message>
        <source>diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜面</translation>
    </message>
    <message>
        <source>transmitting</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>local, returned</source>
        <translation>局部色、返回色</translation>
    </message>
    <message>
        <source>reflected</source>
        <translation>反射光线</translation>
    </message>
    <message>
        <source>transmitted</source>
        <translation>透射光线</translation>
    </message>
    <message>
        <source>shadow ray</source>
        <translation>阴影光线</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>%1, total</source>
        <translation>%1 全反射</translation>
    </message>
    <message>
        <source>Rays sent</source>
        <translation>发出的光线数</translation>
    </message>
    <message>
        <source>Glass ball</source>
        <translation>玻璃球</translation>
    </message>
    <message>
        <source>Mirror ball</source>
        <translation>镜面球</translation>
    </message>
    <message>
        <source>Matte ball</source>
        <translation>哑光球</translation>
    </message>
    <message>
        <source>Only now is the sum of the whole tree clamped and rounded.</source>
        <translation>到这时才对整棵树的总和截断并取整。</translation>
    </message>
    <message>
        <source>A texture in the mirror</source>
        <translation>镜中的纹理</translation>
    </message>
    <message>
        <source>Step through the tree. At which of its points is a texel looked up?</source>
        <translation>单步走过这棵树。在它的哪些点上要查纹素？</translation>
    </message>
    <message>
        <source>A chequer multiplies the local light by dark where the floors of the three parts of squares_per_unit·(the local point − corner) have an odd sum.</source>
        <translation>当 squares_per_unit·(局部空间中的点 − corner) 的三个分量向下取整之和为奇数时，chequer 将局部光照乘以 dark。</translation>
    </message>
    <message>
        <source>A shadow ray is straight, and keeps kt of its light at each surface that it crosses.</source>
        <translation>阴影光线沿直线前进，每穿过一个表面，光保留 kt 的比例。</translation>
    </message>
    <message>
        <source>A ray returns (1 − kt)·(the local I + kr·reflected) + kt·(what lies straight behind).</source>
        <translation>光线返回 (1 − kt)·(局部的 I + kr·反射光) + kt·(正后方的颜色)。</translation>
    </message>
    <message>
        <source>A ray returns the local I + kr·reflected + kt·refracted. The index outside every object is 1. Past the critical angle the reflected ray carries kr + kt.</source>
        <translation>光线返回局部的 I + kr·反射光 + kt·折射光。所有物体之外的折射率为 1。超过临界角时，反射光线的系数为 kr + kt。</translation>
    </message>
    <message>
        <source>A miss returns white·background. The primary ray has depth 1. A ray is black if it is deeper than max_depth, or if the product of the shares on its way is below threshold in every channel. Start new rays just off the surface.</source>
        <translation>未命中时返回 white·background。主光线的深度为 1。若光线深于 max_depth，或沿途系数之积在每个通道都低于 threshold，则为黑色。新光线的起点要稍微离开表面。</translation>
    </message>
    <message>
        <source>In place of its one sample, a pixel takes the mean of the unclamped rays through the centres of samples × samples equal squares.</source>
        <translation>像素不再只取一个采样，而是取穿过 samples × samples 个相等方格中心的光线未截断结果的平均值。</translation>
    </message>
    <message>
        <source>Point %1: is the reflected ray traced?</source>
        <translation>点 %1：要追踪反射光线吗？</translation>
    </message>
    <message>
        <source>Point %1: is the transmitted ray traced?</source>
        <translation>点 %1：要追踪透射光线吗？</translation>
    </message>
    <message>
        <source>The unit direction T inside</source>
        <translation>内部的单位方向 T</translation>
    </message>
    <message>
        <source>A ray with unit direction D goes from air (index 1) into a slab of index n at point 1, and leaves it at point 2. N₁ and N₂ are the outward normals there. Angles are measured from the normal. Keep five decimals on the way.</source>
        <translation>单位方向为 D 的光线在点 1 从空气（折射率 1）进入折射率为 n 的平板，并在点 2 离开。N₁ 和 N₂ 是这两点朝外的法线。角度从法线量起。中间结果保留五位小数。</translation>
    </message>
    <message>
        <source>The angle of refraction at point 1, in degrees</source>
        <translation>点 1 处的折射角（度）</translation>
    </message>
    <message>
        <source>The angle of refraction at point 2, in degrees</source>
        <translation>点 2 处的折射角（度）</translation>
    </message>
    <message>
        <source>A ray with unit direction D and weight 1 goes from air (index 1) into a block of index n at point 1, and meets a side at point 2. N₁ and N₂ are the outward normals there. At each point a transmitted ray takes kt of the weight and the reflected ray kr; if none is transmitted, the reflected ray takes both. Keep four decimals on the way.</source>
        <translation>单位方向为 D、权重为 1 的光线在点 1 从空气（折射率 1）进入折射率为 n 的方块，并在点 2 到达侧面。N₁ 和 N₂ 是这两点朝外的法线。在每一点，透射光线分得权重的 kt 倍，反射光线分得 kr 倍；若没有透射光线，两份都归反射光线。中间结果保留四位小数。</translation>
    </message>
    <message>
        <source>Does a ray get out at point 2?</source>
        <translation>在点 2 有光线射出吗？</translation>
    </message>
    <message>
        <source>Its unit direction if so, or else that of the ray reflected there</source>
        <translation>若有，写出它的单位方向；否则写出该点反射光线的单位方向</translation>
    </message>
    <message>
        <source>The weight of the ray reflected at point 2</source>
        <translation>点 2 处反射光线的权重</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>折射</translation>
    </message>
    <message>
        <source>My glass ball does not turn the scene over</source>
        <translation>玻璃球里的景物没有倒过来</translation>
    </message>
    <message>
        <source>When a ray leaves the glass, swap the two indices and flip the normal.</source>
        <translation>光线离开玻璃时，交换两个折射率并翻转法线。</translation>
    </message>
    <message>
        <source>Dark patches inside my glass</source>
        <translation>玻璃里有黑色斑块</translation>
    </message>
    <message>
        <source>When no refracted ray exists, give its share to the reflected ray.</source>
        <translation>不存在折射光线时，把它的份额交给反射光线。</translation>
    </message>
    <message>
        <source>Dark speckles all over my picture</source>
        <translation>画面上到处是黑色斑点</translation>
    </message>
    <message>
        <source>Start each new ray a little way off the surface, on the side that it leaves by.</source>
        <translation>让每条新光线的起点朝它离开的一侧稍稍离开表面。</translation>
    </message>
    <message>
        <source>if too deep or faint: return 0</source>
        <translation>若太深或太弱：返回 0</translation>
    </message>
    <message>
        <source>P ← the nearest hit</source>
        <translation>P ← 最近的交点</translation>
    </message>
    <message>
        <source>if none: return background</source>
        <translation>若没有：返回背景色</translation>
    </message>
    <message>
        <source>S ← a shadow ray to each light</source>
        <translation>S ← 射向各光源的阴影光线</translation>
    </message>
    <message>
        <source>for each ray from the light</source>
        <translation>对光源发出的每条光线</translation>
    </message>
    <message>
        <source>at each surface that it hits</source>
        <translation>在它碰到的每个表面</translation>
    </message>
    <message>
        <source>scatter it at random</source>
        <translation>随机散射</translation>
    </message>
    <message>
        <source>if it meets the eye: draw it</source>
        <translation>若进入眼睛：画出它</translation>
    </message>
    <message>
        <source>repeat until no pixel is empty</source>
        <translation>重复，直到没有空像素</translation>
    </message>
</context>
</TS>
