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
        <source>Emission E</source>
        <translation>自发光 E</translation>
    </message>
    <message>
        <source>The light that the surface gives off by itself.</source>
        <translation>表面自身发出的光。</translation>
    </message>
    <message>
        <source>Reflectance ρ</source>
        <translation>反射率 ρ</translation>
    </message>
    <message>
        <source>The share of arriving light that leaves again. It is the material&apos;s kd.</source>
        <translation>入射光中再次离开表面的比例，即材质的 kd。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>One for each object, in their order.</source>
        <translation>每个物体一项，顺序与物体相同。</translation>
    </message>
    <message>
        <source>A plane is lit on its front only. A curved shape or a model counts as the box round it.</source>
        <translation>平面只有正面受光。曲面形状和模型按其包围盒处理。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>From 0: a plane has one, and a box six.</source>
        <translation>从 0 起：平面有一个面，长方体有六个面。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>From 0 to 1 along the face&apos;s two edges.</source>
        <translation>沿该面的两条边，各从 0 到 1。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>面片数</translation>
    </message>
    <message>
        <source>The room is cut into at least this many.</source>
        <translation>房间至少被划分成这么多面片。</translation>
    </message>
    <message>
        <source>Hemicube resolution</source>
        <translation>半立方体分辨率</translation>
    </message>
    <message>
        <source>Pixels across its top. An odd number is rounded up.</source>
        <translation>顶面每边的像素数。奇数会向上取为偶数。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>收集法</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>发射法</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>On the patches</source>
        <translation>面片上显示</translation>
    </message>
    <message>
        <source>Radiosity</source>
        <translation>辐射度</translation>
    </message>
    <message>
        <source>Unshot light</source>
        <translation>未发射的光</translation>
    </message>
    <message>
        <source>Form factors</source>
        <translation>形状因子</translation>
    </message>
    <message>
        <source>Beside the room</source>
        <translation>房间旁显示</translation>
    </message>
    <message>
        <source>Hemicube</source>
        <translation>半立方体</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>The same room under Phong</source>
        <translation>同一房间的 Phong 光照</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>Channel in numbers</source>
        <translation>数值所用的通道</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Smooth the patches</source>
        <translation>平滑面片</translation>
    </message>
    <message>
        <source>Averages the patches at each corner, and interpolates between the corners.</source>
        <translation>在每个角点对相邻面片取平均，再在角点之间插值。</translation>
    </message>
    <message>
        <source>Outline the patches</source>
        <translation>显示面片轮廓</translation>
    </message>
    <message>
        <source>Mark patches i and j</source>
        <translation>标出面片 i 和 j</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Energy left unshot</source>
        <translation>剩余未发射能量</translation>
    </message>
    <message>
        <source>The solver stops at this share of the emitted energy.</source>
        <translation>剩余能量降到自发光能量的这一比例时停止求解。</translation>
    </message>
    <message>
        <source>Turn each hemicube</source>
        <translation>旋转各个半立方体</translation>
    </message>
    <message>
        <source>An angle of its own for each patch trades stripes for faint noise.</source>
        <translation>每个面片各转一个角度，条纹就变成轻微的噪声。</translation>
    </message>
    <message>
        <source>Guess the unshot light</source>
        <translation>估计未发射的光</translation>
    </message>
    <message>
        <source>Adds it to the picture as an even ambient term, which fades as the solver goes on.</source>
        <translation>把它作为均匀的环境光项加到画面上，随着求解逐渐消失。</translation>
    </message>
    <message>
        <source>Patch i</source>
        <translation>面片 i</translation>
    </message>
    <message>
        <source>Patch j</source>
        <translation>面片 j</translation>
    </message>
    <message>
        <source>Phong, for comparison</source>
        <translation>用于对比的 Phong 光照</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Phong, with a point light</source>
        <translation>Phong 光照（点光源）</translation>
    </message>
    <message>
        <source>Cut the room into %1 patches</source>
        <translation>把房间划分成 %1 个面片</translation>
    </message>
    <message>
        <source>Each patch gets one radiosity B: the light that leaves a unit of its area, alike in all directions. We follow patch i = %1 (%2).</source>
        <translation>每个面片有一个辐射度 B：单位面积上离开的光，各方向相同。我们跟踪面片 i = %1（%2）。</translation>
    </message>
    <message>
        <source>The weight of one pixel</source>
        <translation>一个像素的权重</translation>
    </message>
    <message>
        <source>Every pixel gets the same weight, wherever it lies on the hemicube.</source>
        <translation>不论位于半立方体何处，每个像素的权重都相同。</translation>
    </message>
    <message>
        <source>A pixel counts for less when it is low or far. Dividing by the total of all pixels, which tends to π, makes the weights add up to 1.</source>
        <translation>像素越低、越远，权重越小。除以所有像素的总和（趋于 π），权重之和便为 1。</translation>
    </message>
    <message>
        <source>The division by π is left out, so the weights add up to π instead of 1.</source>
        <translation>漏掉了除以 π，所以权重之和是 π 而不是 1。</translation>
    </message>
    <message>
        <source>A Z-buffer on each of its five sides keeps the nearest patch at every pixel, so hidden patches get none.</source>
        <translation>五个面各用深度缓冲在每个像素保留最近的面片，被遮挡的面片分不到像素。</translation>
    </message>
    <message>
        <source>There is no depth test: a pixel counts for every patch that lies along it.</source>
        <translation>没有深度测试：一个像素会计入该方向上的每个面片。</translation>
    </message>
    <message>
        <source>Another object covers all of this patch, so it takes no part.</source>
        <translation>这个面片被另一物体完全盖住，不参与计算。</translation>
    </message>
    <message>
        <source>Draw the room on patch %1&apos;s hemicube</source>
        <translation>把房间画到面片 %1 的半立方体上</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素数</translation>
    </message>
    <message>
        <source>%1 of them see a patch, and %2 patches are seen</source>
        <translation>其中 %1 个看到面片，共看到 %2 个面片</translation>
    </message>
    <message>
        <source>The form factor from patch %1 to patch %2</source>
        <translation>从面片 %1 到面片 %2 的形状因子</translation>
    </message>
    <message>
        <source>No pixel sees j: it is hidden, or slips between the pixels.</source>
        <translation>没有像素看到 j：它被遮挡了，或落在像素之间。</translation>
    </message>
    <message>
        <source>No pixel sees j, since the two patches do not face each other.</source>
        <translation>没有像素看到 j，因为这两个面片并不相对。</translation>
    </message>
    <message>
        <source>The weights of the %1 pixels that see j add up to the share of i&apos;s light that lands on j.</source>
        <translation>看到 j 的 %1 个像素的权重之和，就是 i 的光落到 j 上的比例。</translation>
    </message>
    <message>
        <source>Check it against the definition</source>
        <translation>与定义式对照</translation>
    </message>
    <message>
        <source>The hemicube found %1. This formula takes j for a point in full view, so it agrees when j is small, far and not hidden.</source>
        <translation>半立方体得到 %1。此式把 j 当作完全可见的一个点，所以当 j 小、远且无遮挡时两者一致。</translation>
    </message>
    <message>
        <source>A flat patch cannot see itself.</source>
        <translation>平的面片看不到自己。</translation>
    </message>
    <message>
        <source>Object by object, the row says where i&apos;s light goes. All of it lands somewhere, as it must in a closed room.</source>
        <translation>这一行按物体给出 i 的光的去向。光全都落在某处，封闭的房间理应如此。</translation>
    </message>
    <message>
        <source>Object by object, the row says where i&apos;s light goes. The other %1 leaves the room or meets the back of a plane.</source>
        <translation>这一行按物体给出 i 的光的去向。其余 %1 离开了房间，或照到平面的背面。</translation>
    </message>
    <message>
        <source>More light lands than left the patch, so the room makes energy out of nothing.</source>
        <translation>落下的光比离开面片的还多，房间凭空产生了能量。</translation>
    </message>
    <message>
        <source>above 1</source>
        <translation>大于 1</translation>
    </message>
    <message>
        <source>The sum of row %1</source>
        <translation>第 %1 行之和</translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation>互易关系</translation>
    </message>
    <message>
        <source>Exact form factors make these two equal. Each comes from its own hemicube, so they differ by less as pixels and patches shrink.</source>
        <translation>精确的形状因子使两者相等。它们各由自己的半立方体测得，像素和面片越小，差别越小。</translation>
    </message>
    <message>
        <source>Whole objects: %1 → %2</source>
        <translation>整个物体：%1 → %2</translation>
    </message>
    <message>
        <source>Form factors add up over the patches j that receive, and are averaged by area over the patches i that send.</source>
        <translation>形状因子对接收光的面片 j 求和，对发出光的面片 i 按面积取平均。</translation>
    </message>
    <message>
        <source>The weights ΔF, unfolded</source>
        <translation>展开后的权重 ΔF</translation>
    </message>
    <message>
        <source>What patch %1 sees: its hemicube</source>
        <translation>面片 %1 所见：它的半立方体</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>Radiosity: light between surfaces</source>
        <translation>辐射度：表面之间的光</translation>
    </message>
    <message>
        <source>Occlusion ignored</source>
        <translation>忽略遮挡</translation>
    </message>
    <message>
        <source>A pixel counts for every patch along it, so light passes through the blocks and is counted twice.</source>
        <translation>一个像素计入该方向上的每个面片，于是光穿过方块，并被重复计算。</translation>
    </message>
    <message>
        <source>Form factors not normalised</source>
        <translation>形状因子未归一化</translation>
    </message>
    <message>
        <source>Without the division by π a row adds up to 3.14, so every bounce makes energy.</source>
        <translation>不除以 π，一行之和就是 3.14，每次反射都会产生能量。</translation>
    </message>
    <message>
        <source>All pixels weigh the same</source>
        <translation>所有像素权重相同</translation>
    </message>
    <message>
        <source>Without the cosines, light from the horizon counts as much as light from overhead.</source>
        <translation>没有余弦项，来自地平线的光与来自正上方的光就同样重要。</translation>
    </message>
    <message>
        <source>Shooting along the row</source>
        <translation>沿着行发射</translation>
    </message>
    <message>
        <source>Using the shooter&apos;s row for its column forgets the ratio of areas, so a small lamp shines like a whole wall.</source>
        <translation>用发射面片的行代替它的列，就漏掉了面积比，小灯会亮得像一整面墙。</translation>
    </message>
    <message>
        <source>a surface cannot reflect more light than it gets, so kd is at most 1</source>
        <translation>表面反射的光不能多于接收的光，所以 kd 最大为 1</translation>
    </message>
    <message>
        <source>a room needs one visible object</source>
        <translation>房间至少需要一个可见的物体</translation>
    </message>
    <message>
        <source>One equation for each patch</source>
        <translation>每个面片一个方程</translation>
    </message>
    <message>
        <source>A patch gives off what it emits, and the share ρ of what reaches it. That makes %1 equations in %1 unknowns, for each of red, green and blue.</source>
        <translation>面片发出的光是自发光加上入射光的 ρ 倍。红、绿、蓝各有 %1 个方程、%1 个未知数。</translation>
    </message>
    <message>
        <source>The equation of patch %1 (%2)</source>
        <translation>面片 %1（%2）的方程</translation>
    </message>
    <message>
        <source>It gives off what it emits, and the share ρ of what reaches it from the others. These are the numbers for %1.</source>
        <translation>它发出的光是自发光加上来自其他面片的光的 ρ 倍。这里是%1的数值。</translation>
    </message>
    <message>
        <source>Start with the emitted light</source>
        <translation>从自发光开始</translation>
    </message>
    <message>
        <source>Only what glows by itself has light, and none of that has been passed on: it is all unshot, ΔB.</source>
        <translation>只有自己发光的表面有光，而且都还没有传出去：全部是未发射的 ΔB。</translation>
    </message>
    <message>
        <source>Nothing in this room emits, so it stays dark. Give an object an emission E.</source>
        <translation>房间里没有东西发光，所以一直是黑的。请给某个物体设置自发光 E。</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Sweep %1: every patch gathers</source>
        <translation>第 %1 轮：每个面片都收集</translation>
    </message>
    <message>
        <source>Patch i adds up the light that its hemicube sees, and so do all the others. That is one more bounce, and leaves %1 of the energy.</source>
        <translation>面片 i 把半立方体看到的光加起来，其他面片也一样。这相当于多反射一次，能量还剩 %1。</translation>
    </message>
    <message>
        <source>Sweep %1: patch %2 gathers</source>
        <translation>第 %1 轮：面片 %2 收集</translation>
    </message>
    <message>
        <source>Its row of F times the old column B is the light H that arrives, in %1.</source>
        <translation>F 中它的那一行乘以旧的 B，就是到达的光 H（%1）。</translation>
    </message>
    <message>
        <source>Patch i itself has the most unshot energy, and gets none of it back yet. Then %1 is left.</source>
        <translation>面片 i 自己的未发射能量最多，这一次它得不到光。之后还剩 %1。</translation>
    </message>
    <message>
        <source>This patch j has the most unshot energy. All that see it gain, as i does here. Then %1 is left.</source>
        <translation>面片 j 的未发射能量最多。看得到它的面片都得到光，下式以 i 为例。之后还剩 %1。</translation>
    </message>
    <message>
        <source>Shot %1: patch %2 (%3)</source>
        <translation>第 %1 次发射：面片 %2（%3）</translation>
    </message>
    <message>
        <source>%1 shots</source>
        <translation>%1 次发射</translation>
    </message>
    <message>
        <source>%1 sweeps</source>
        <translation>%1 轮收集</translation>
    </message>
    <message>
        <source>Solved after %1</source>
        <translation>经过 %1，求解完成</translation>
    </message>
    <message>
        <source>Patch i&apos;s light is emitted + direct + bounced. Phong&apos;s model has only a constant for the last part.</source>
        <translation>面片 i 的光 = 自发光 + 直接光 + 间接光。Phong 模型只用一个常数代替最后一项。</translation>
    </message>
    <message>
        <source>Given up after %1</source>
        <translation>经过 %1，放弃求解</translation>
    </message>
    <message>
        <source>The unshot energy has grown to %1 of what was emitted, and would grow for ever.</source>
        <translation>未发射的能量已增长到自发光能量的 %1，而且会无限增长。</translation>
    </message>
    <message>
        <source>%1 of the energy is still unshot, since this room absorbs so little of it.</source>
        <translation>仍有 %1 的能量未发射，因为这个房间吸收的光太少。</translation>
    </message>
    <message>
        <source>The matrix F, %1 × %1</source>
        <translation>矩阵 F，%1 × %1</translation>
    </message>
    <message>
        <source>The matrix F, and the light in %1</source>
        <translation>矩阵 F 与各面片的光（%1）</translation>
    </message>
    <message>
        <source>Where patch i&apos;s light goes</source>
        <translation>面片 i 的光的去向</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>散失</translation>
    </message>
    <message>
        <source>A·F both ways, by resolution</source>
        <translation>两个方向的 A·F 随分辨率的变化</translation>
    </message>
    <message>
        <source>Energy left in %, by shot</source>
        <translation>剩余能量（%）随发射次数的变化</translation>
    </message>
    <message>
        <source>Energy left in %, by sweep</source>
        <translation>剩余能量（%）随轮数的变化</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>后墙</translation>
    </message>
    <message>
        <source>Right wall</source>
        <translation>右墙</translation>
    </message>
    <message>
        <source>Left wall</source>
        <translation>左墙</translation>
    </message>
    <message>
        <source>Front wall</source>
        <translation>前墙</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>正方形 %1</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Short block</source>
        <translation>矮方块</translation>
    </message>
    <message>
        <source>Tall block</source>
        <translation>高方块</translation>
    </message>
    <message>
        <source>The Cornell box</source>
        <translation>康奈尔盒</translation>
    </message>
    <message>
        <source>Click any surface to see what it sees. Then orbit: nothing is solved again.</source>
        <translation>单击任一表面，看看它看到了什么。再转动视角：不需要重新求解。</translation>
    </message>
    <message>
        <source>One patch&apos;s form factors</source>
        <translation>一个面片的形状因子</translation>
    </message>
    <message>
        <source>Drag i over the floor. Which patches do the blocks hide from it?</source>
        <translation>在地板上拖动 i。方块挡住了哪些面片？</translation>
    </message>
    <message>
        <source>Two parallel squares</source>
        <translation>两个平行的正方形</translation>
    </message>
    <message>
        <source>At distance 1 the exact form factor is 0.1998. Drag the squares together.</source>
        <translation>距离为 1 时，形状因子的精确值是 0.1998。把两个正方形拖近一些。</translation>
    </message>
    <message>
        <source>Two squares at a right angle</source>
        <translation>两个互相垂直的正方形</translation>
    </message>
    <message>
        <source>The exact form factor is 0.2000. How few patches come within 1 % of it?</source>
        <translation>形状因子的精确值是 0.2000。最少用多少面片，误差就能小于 1 %？</translation>
    </message>
    <message>
        <source>Six patches, in numbers</source>
        <translation>六个面片的数值</translation>
    </message>
    <message>
        <source>Step through the first sweep, and check one row of the matrix by hand.</source>
        <translation>逐步查看第一轮，并手算验证矩阵的一行。</translation>
    </message>
    <message>
        <source>A small lamp, in numbers</source>
        <translation>一盏小灯的数值</translation>
    </message>
    <message>
        <source>Compare the lamp&apos;s row with its column. Which of them does a shot use?</source>
        <translation>比较灯所在的行与列。发射时用的是哪一个？</translation>
    </message>
    <message>
        <source>Gathering: a bounce a sweep</source>
        <translation>收集法：每轮多反射一次</translation>
    </message>
    <message>
        <source>Step back through the sweeps. In which one does the ceiling first get light?</source>
        <translation>逐轮后退。天花板在哪一轮第一次得到光？</translation>
    </message>
    <message>
        <source>Shooting: the brightest first</source>
        <translation>发射法：最亮的先发射</translation>
    </message>
    <message>
        <source>Step through the first shots. Who shoots once the lamp has had its turn?</source>
        <translation>逐步查看最初几次发射。灯发射完之后轮到谁？</translation>
    </message>
    <message>
        <source>Colour bleeding, beside Phong</source>
        <translation>颜色渗透，与 Phong 对比</translation>
    </message>
    <message>
        <source>Give the left wall another colour. In which picture do the ceiling and the block change?</source>
        <translation>给左墙换一种颜色。哪幅图里的天花板和方块会跟着变？</translation>
    </message>
    <message>
        <source>A lamp that faces the ceiling</source>
        <translation>朝向天花板的灯</translation>
    </message>
    <message>
        <source>No direct light reaches the floor. Lower the ceiling&apos;s ρ, and watch it.</source>
        <translation>没有直接光照到地板。降低天花板的 ρ，观察地板。</translation>
    </message>
    <message>
        <source>A closed room that glows</source>
        <translation>处处发光的封闭房间</translation>
    </message>
    <message>
        <source>Every surface has E = 1 and ρ = 0.5. Predict B, and then look for the block.</source>
        <translation>每个表面都有 E = 1、ρ = 0.5。先预测 B，再找找方块在哪里。</translation>
    </message>
    <message>
        <source>Moving a block</source>
        <translation>移动方块</translation>
    </message>
    <message>
        <source>Drag the block. Why must every hemicube be drawn again?</source>
        <translation>拖动方块。为什么每个半立方体都必须重画？</translation>
    </message>
    <message>
        <source>Too coarse a hemicube</source>
        <translation>过于粗糙的半立方体</translation>
    </message>
    <message>
        <source>The lamp covers only a few pixels. Raise the resolution until the stripes go.</source>
        <translation>灯只覆盖几个像素。提高分辨率，直到条纹消失。</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Form factors from patch %1</source>
        <translation>面片 %1 的形状因子</translation>
    </message>
    <message>
        <source>Unshot light ΔB, × %1</source>
        <translation>未发射的光 ΔB，× %1</translation>
    </message>
    <message>
        <source>Radiosity B on %1 patches</source>
        <translation>%1 个面片的辐射度 B</translation>
    </message>
    <message>
        <source>Reflectance ρ on %1 patches</source>
        <translation>%1 个面片的反射率 ρ</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>草图：%1</translation>
    </message>
    <message>
        <source>cut the faces into patches</source>
        <translation>把各个面划分成面片</translation>
    </message>
    <message>
        <source>for each patch i</source>
        <translation>对每个面片 i</translation>
    </message>
    <message>
        <source>draw the room on its hemicube</source>
        <translation>把房间画到它的半立方体上</translation>
    </message>
    <message>
        <source>for each pixel, which sees j</source>
        <translation>对每个像素（它看到 j）</translation>
    </message>
    <message>
        <source>while energy is left in ΔB</source>
        <translation>当 ΔB 中还有能量时</translation>
    </message>
    <message>
        <source>j ← the patch with most A·ΔB</source>
        <translation>j ← A·ΔB 最大的面片</translation>
    </message>
    <message>
        <source>ΔF across, against its peak</source>
        <translation>中线上的 ΔF（相对峰值）</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>灯罩</translation>
    </message>
    <message>
        <source>Three flat patches are the walls of a long duct, from which no light escapes. Patch i emits E and reflects the share ρ of what reaches it. F in row i and column j is the share of the light leaving i that lands on j. All the numbers are for red light.</source>
        <translation>三个平面面片围成一条长管道，没有光漏出。面片 i 的自发光为 E，并把到达它的光按比例 ρ 反射。F 的元素 (i, j) 是离开 i 的光中落到 j 上的比例。所有数值都针对红光。</translation>
    </message>
    <message>
        <source>The radiosities (B₁, B₂, B₃)</source>
        <translation>辐射度 (B₁, B₂, B₃)</translation>
    </message>
    <message>
        <source>%1 Find the rest of F from the areas A.</source>
        <translation>%1请由面积 A 求出 F 的其余元素。</translation>
    </message>
    <message>
        <source>The form factors (F₂₁, F₃₁, F₃₂)</source>
        <translation>形状因子 (F₂₁, F₃₁, F₃₂)</translation>
    </message>
    <message>
        <source>Radiosity of three patches</source>
        <translation>三个面片的辐射度</translation>
    </message>
    <message>
        <source>From patch %1</source>
        <translation>从面片 %1 出发</translation>
    </message>
    <message>
        <source>Type the form factors</source>
        <translation>输入形状因子</translation>
    </message>
    <message>
        <source>The rows of F, for a room of three planes. Null measures them with hemicubes.</source>
        <translation>F 的各行，用于由三个平面组成的房间。为 null 时用半立方体测量。</translation>
    </message>
    <message>
        <source>Reciprocity of patches %1 and %2</source>
        <translation>面片 %1 与 %2 的互易关系</translation>
    </message>
    <message>
        <source>True form factors make these two equal, and in a closed room each row adds up to 1. So a few of them give the rest.</source>
        <translation>真实的形状因子使这两者相等；在封闭房间中，每个面片的形状因子之和为 1。所以知道几个就能求出其余的。</translation>
    </message>
    <message>
        <source>they can be typed only for a room of three planes</source>
        <translation>只有由三个平面组成的房间才能输入形状因子</translation>
    </message>
    <message>
        <source>a flat patch cannot see itself, so its own entry must be 0</source>
        <translation>平面面片看不到自己，所以它对自己的那一项必须为 0</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>墙 %1</translation>
    </message>
    <message>
        <source>Three patches, with typed form factors</source>
        <translation>三个面片，形状因子由输入给定</translation>
    </message>
    <message>
        <source>Solve the three equations by hand. How many shots come within 1 % of your answer?</source>
        <translation>手算这三个方程。发射多少次后与你的答案相差不到 1 %？</translation>
    </message>
    <message>
        <source>take each plane for a patch</source>
        <translation>把每个平面当作一个面片</translation>
    </message>
    <message>
        <source>for each patch j</source>
        <translation>对每个面片 j</translation>
    </message>
    <message>
        <source>read what was typed</source>
        <translation>读取输入的值</translation>
    </message>
    <message>
        <source>No shadows, and my room is too bright</source>
        <translation>没有阴影，房间太亮</translation>
    </message>
    <message>
        <source>Give each hemicube pixel to the nearest patch alone.</source>
        <translation>半立方体的每个像素只归最近的面片。</translation>
    </message>
    <message>
        <source>Every bounce is brighter, until all is white</source>
        <translation>每次反弹都更亮，直到一片全白</translation>
    </message>
    <message>
        <source>Divide by π, and check that a closed room&apos;s rows add up to 1.</source>
        <translation>除以 π，并检查封闭房间中每一行之和是否为 1。</translation>
    </message>
    <message>
        <source>Light from the side is too strong</source>
        <translation>侧面来的光太强</translation>
    </message>
    <message>
        <source>Weigh each hemicube pixel by its own delta form factor.</source>
        <translation>用各自的微形状因子给半立方体的每个像素加权。</translation>
    </message>
    <message>
        <source>A small lamp floods the whole room</source>
        <translation>一盏小灯把整个房间照得过亮</translation>
    </message>
    <message>
        <source>Multiply by the shooter&apos;s area over the receiver&apos;s, as reciprocity requires.</source>
        <translation>按互易关系，乘以发射面片与接收面片的面积之比。</translation>
    </message>
</context>
</TS>
