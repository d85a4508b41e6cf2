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
        <source>No weights: A, B and C lie on one line.</source>
        <translation>没有权重：A、B、C 三点共线。</translation>
    </message>
    <message>
        <source>The same code in float:</source>
        <translation>同样的代码用 float 计算：</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Point P</source>
        <translation>点 P</translation>
    </message>
    <message>
        <source>The point whose weights are found.</source>
        <translation>要求权重的点。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the steps find the weights.</source>
        <translation>各步骤求权重的方式。</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Cramer</source>
        <translation>克拉默</translation>
    </message>
    <message>
        <source>Edge functions</source>
        <translation>边函数</translation>
    </message>
    <message>
        <source>weights that sum to zero name no point</source>
        <translation>总和为零的权重不对应任何点</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>Moves P; %1 gives way so that the sum stays 1.</source>
        <translation>移动 P；%1 会随之调整，使总和保持为 1。</translation>
    </message>
    <message>
        <source>Moves P to these weights, scaled to sum to 1.</source>
        <translation>把 P 移到这组权重处，权重会缩放到总和为 1。</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的颜色</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Sub-triangle areas</source>
        <translation>子三角形面积</translation>
    </message>
    <message>
        <source>Signed; a negative piece is hatched.</source>
        <translation>有向面积；为负的部分画有斜线。</translation>
    </message>
    <message>
        <source>The seven sign regions</source>
        <translation>七个符号区域</translation>
    </message>
    <message>
        <source>Lines of equal weight</source>
        <translation>等权重线</translation>
    </message>
    <message>
        <source>Interpolated colour</source>
        <translation>插值颜色</translation>
    </message>
    <message>
        <source>The colours of A, B and C, as RGB from 0 to 1.</source>
        <translation>A、B、C 的颜色，RGB 各分量取 0 到 1。</translation>
    </message>
    <message>
        <source>Interpolated attribute</source>
        <translation>插值属性</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Its values at A, B and C.</source>
        <translation>它在 A、B、C 处的值。</translation>
    </message>
    <message>
        <source>Edge function as a field</source>
        <translation>边函数的场</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Special points</source>
        <translation>特殊点</translation>
    </message>
    <message>
        <source>Midpoints</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>The Euler line</source>
        <translation>欧拉线</translation>
    </message>
    <message>
        <source>Construction lines</source>
        <translation>作图辅助线</translation>
    </message>
    <message>
        <source>Their circles</source>
        <translation>对应的圆</translation>
    </message>
    <message>
        <source>An affine copy</source>
        <translation>仿射变换后的副本</translation>
    </message>
    <message>
        <source>Shears, stretches, turns and shifts a copy of all four points; null for none.</source>
        <translation>对四个点的副本做错切、拉伸、旋转和平移；为 null 时不显示。</translation>
    </message>
    <message>
        <source>Turn, in degrees</source>
        <translation>旋转角度</translation>
    </message>
    <message>
        <source>Stretch along x</source>
        <translation>沿 x 拉伸</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>错切</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Barycentric weights</source>
        <translation>重心坐标</translation>
    </message>
    <message>
        <source>Red, green and blue</source>
        <translation>红、绿、蓝</translation>
    </message>
    <message>
        <source>Drag P to a corner, then to an edge. What do the weights do?</source>
        <translation>把 P 拖到顶点，再拖到边上。权重怎样变化？</translation>
    </message>
    <message>
        <source>Area ratios</source>
        <translation>面积比</translation>
    </message>
    <message>
        <source>Drag P across an edge. Which weight turns negative?</source>
        <translation>把 P 拖过一条边。哪个权重变成了负数？</translation>
    </message>
    <message>
        <source>A point outside</source>
        <translation>三角形外的点</translation>
    </message>
    <message>
        <source>The hatched piece counts as negative. Do the three areas still add up?</source>
        <translation>画斜线的部分算作负面积。三块面积之和还等于整体吗？</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule</source>
        <translation>克拉默法则</translation>
    </message>
    <message>
        <source>Step from the start. Which areas do the determinants measure?</source>
        <translation>从头逐步看。这些行列式度量的是哪些面积？</translation>
    </message>
    <message>
        <source>Drag P along one of the lines. Why does its value stay the same?</source>
        <translation>沿着其中一条线拖动 P。它的值为什么不变？</translation>
    </message>
    <message>
        <source>Visit every region with P. Why is there none with three minus signs?</source>
        <translation>把 P 拖到每个区域。为什么没有三个都是负号的区域？</translation>
    </message>
    <message>
        <source>Slide P parallel to an edge. Which weight does not change?</source>
        <translation>平行于一条边移动 P。哪个权重不变？</translation>
    </message>
    <message>
        <source>Interpolating an attribute</source>
        <translation>对属性插值</translation>
    </message>
    <message>
        <source>Can you find a point inside where f is more than 70?</source>
        <translation>你能在三角形内找到 f 大于 70 的点吗？</translation>
    </message>
    <message>
        <source>The incenter</source>
        <translation>内心</translation>
    </message>
    <message>
        <source>Drop P on I. Why do the areas go with the lengths of the sides?</source>
        <translation>把 P 放到 I 上。为什么面积与边长成正比？</translation>
    </message>
    <message>
        <source>Centres and the Euler line</source>
        <translation>各心与欧拉线</translation>
    </message>
    <message>
        <source>Drag C until its angle is obtuse. Which centres leave the triangle?</source>
        <translation>拖动 C，使它成为钝角。哪些心离开了三角形？</translation>
    </message>
    <message>
        <source>Affine invariance</source>
        <translation>仿射不变性</translation>
    </message>
    <message>
        <source>Turn, stretch and shear the copy. Can you make its weights differ?</source>
        <translation>旋转、拉伸、错切副本。你能让它的权重变得不同吗？</translation>
    </message>
    <message>
        <source>A sliver: float beside double</source>
        <translation>狭长三角形：float 与 double</translation>
    </message>
    <message>
        <source>Drag C away from AB. When does float agree with double?</source>
        <translation>把 C 拖离 AB。什么时候 float 与 double 一致？</translation>
    </message>
    <message>
        <source>Collinear vertices</source>
        <translation>三点共线</translation>
    </message>
    <message>
        <source>Drag C just off the line. How large do the weights become?</source>
        <translation>把 C 稍稍拖离直线。权重会变得多大？</translation>
    </message>
    <message>
        <source>Unsigned areas</source>
        <translation>面积不带符号</translation>
    </message>
    <message>
        <source>Without signs no weight is ever negative, so every point seems to be inside.</source>
        <translation>没有符号，权重就永远不为负，于是每个点看起来都在内部。</translation>
    </message>
    <message>
        <source>Weight given to the wrong vertex</source>
        <translation>权重给错了顶点</translation>
    </message>
    <message>
        <source>A vertex&apos;s weight belongs to the piece opposite it, not to one beside it.</source>
        <translation>顶点的权重对应它对面的那一块，而不是旁边的一块。</translation>
    </message>
    <message>
        <source>Edge-function signs mixed</source>
        <translation>边函数符号约定混用</translation>
    </message>
    <message>
        <source>Using one sign convention for the parts and the other for the whole negates the weights.</source>
        <translation>各部分用一种符号约定，整体用另一种，权重就会变号。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Float beside double</source>
        <translation>float 与 double 对比</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>吸附到网格</translation>
    </message>
    <message>
        <source>Hold Alt to drag freely.</source>
        <translation>按住 Alt 可自由拖动。</translation>
    </message>
    <message>
        <source>Snap P to special points</source>
        <translation>P 吸附到特殊点</translation>
    </message>
    <message>
        <source>Operations for each further P</source>
        <translation>每多一个 P 所需的运算次数</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>边函数</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>预存</translation>
    </message>
    <message>
        <source>Weights along y = %1</source>
        <translation>沿 y = %1 的权重</translation>
    </message>
    <message>
        <source>No weights to plot</source>
        <translation>没有可绘制的权重</translation>
    </message>
    <message>
        <source>add</source>
        <translation>次加减</translation>
    </message>
    <message>
        <source>multiply</source>
        <translation>次乘</translation>
    </message>
    <message>
        <source>divide</source>
        <translation>次除</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>运算量</translation>
    </message>
    <message>
        <source>Work without P is done once for a triangle, and with the weights&apos; gradients stored, no division is left.</source>
        <translation>与 P 无关的运算每个三角形只做一次；再预存权重的梯度，就连除法也不需要了。</translation>
    </message>
    <message>
        <source>from scratch</source>
        <translation>从头计算</translation>
    </message>
    <message>
        <source>each further P</source>
        <translation>每多一个 P</translation>
    </message>
    <message>
        <source>with gradients</source>
        <translation>预存梯度后</translation>
    </message>
    <message>
        <source>Check: the weights give P back</source>
        <translation>验算：用权重还原 P</translation>
    </message>
    <message>
        <source>P is the balance point of masses α, β and γ at the vertices.</source>
        <translation>在三个顶点分别放上质量 α、β、γ，平衡点就是 P。</translation>
    </message>
    <message>
        <source>These weights balance at another point, so they are not P&apos;s.</source>
        <translation>这组权重的平衡点在别处，所以它们不是 P 的权重。</translation>
    </message>
    <message>
        <source>not P</source>
        <translation>不是 P</translation>
    </message>
    <message>
        <source>Interpolate an attribute</source>
        <translation>对属性插值</translation>
    </message>
    <message>
        <source>Depth, temperature or a texture coordinate: whatever the vertices carry is mixed by the same weights.</source>
        <translation>深度、温度或纹理坐标：顶点携带的任何量都用同一组权重混合。</translation>
    </message>
    <message>
        <source>Interpolate the colour</source>
        <translation>对颜色插值</translation>
    </message>
    <message>
        <source>Red, green and blue are each mixed by the same three weights.</source>
        <translation>红、绿、蓝三个分量都用同样的三个权重混合。</translation>
    </message>
    <message>
        <source>Each is half of one end and half of the other; the opposite vertex has weight 0.</source>
        <translation>每个中点都是两端各占一半；对面顶点的权重为 0。</translation>
    </message>
    <message>
        <source>The medians meet where the three weights are equal.</source>
        <translation>三条中线交于三个权重相等之处。</translation>
    </message>
    <message>
        <source>The angle bisectors meet here. Each weight goes with the length of the opposite side: a, b or c.</source>
        <translation>三条角平分线交于此点。每个权重与对边的长度 a、b、c 成正比。</translation>
    </message>
    <message>
        <source>The sides&apos; perpendicular bisectors meet here. At A, k = (B − A)·(C − A), which is negative if the angle is obtuse.</source>
        <translation>三边的垂直平分线交于此点。在 A 处 k = (B − A)·(C − A)，该角为钝角时 k 为负。</translation>
    </message>
    <message>
        <source>The altitudes meet here. At A, k = (B − A)·(C − A), which is zero for a right angle.</source>
        <translation>三条高交于此点。在 A 处 k = (B − A)·(C − A)，该角为直角时 k 为零。</translation>
    </message>
    <message>
        <source>Halfway from O to H lies the centre of the circle through the midpoints and the feet of the altitudes.</source>
        <translation>O 与 H 的中点，就是过三边中点和三个垂足的圆的圆心。</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>三者之和</translation>
    </message>
    <message>
        <source>In every triangle G lies a third of the way from O to H.</source>
        <translation>在任何三角形中，G 都位于从 O 到 H 的三分之一处。</translation>
    </message>
    <message>
        <source>collinear: no weights</source>
        <translation>共线：没有权重</translation>
    </message>
    <message>
        <source>The same weights after an affine map</source>
        <translation>仿射变换后权重不变</translation>
    </message>
    <message>
        <source>The map scales every area by one factor, which cancels in each ratio.</source>
        <translation>变换把所有面积乘以同一个因子，它在每个比值中都被约去。</translation>
    </message>
    <message>
        <source>A float keeps about 7 digits, and a thin triangle&apos;s area is a small difference of large products.</source>
        <translation>float 只保留约 7 位数字，而狭长三角形的面积是两个很大的乘积之间很小的差。</translation>
    </message>
    <message>
        <source>Centroid G</source>
        <translation>重心 G</translation>
    </message>
    <message>
        <source>Incenter I</source>
        <translation>内心 I</translation>
    </message>
    <message>
        <source>Circumcenter O</source>
        <translation>外心 O</translation>
    </message>
    <message>
        <source>Orthocenter H</source>
        <translation>垂心 H</translation>
    </message>
    <message>
        <source>Nine-point centre N</source>
        <translation>九点圆圆心 N</translation>
    </message>
    <message>
        <source>Two equations, two unknowns</source>
        <translation>两个方程，两个未知数</translation>
    </message>
    <message>
        <source>Put α = 1 − β − γ into P = αA + βB + γC: from A, the point P is β steps along AB and γ along AC.</source>
        <translation>把 α = 1 − β − γ 代入 P = αA + βB + γC：从 A 出发，沿 AB 走 β 倍，再沿 AC 走 γ 倍，就到达 P。</translation>
    </message>
    <message>
        <source>There are no weights</source>
        <translation>不存在权重</translation>
    </message>
    <message>
        <source>A, B and C lie on one line. Their mixtures never leave it, and reach each point on it in endless ways.</source>
        <translation>A、B、C 三点共线。它们的组合离不开这条直线，而线上每一点又有无穷多种组合。</translation>
    </message>
    <message>
        <source>cannot divide by zero</source>
        <translation>不能除以零</translation>
    </message>
    <message>
        <source>The nearer P is to %1, the larger this share of the whole.</source>
        <translation>P 越靠近 %1，这一块在整体中的占比就越大。</translation>
    </message>
    <message>
        <source>The two have opposite signs, so the weight is negative: P and %1 are on opposite sides of %2.</source>
        <translation>两者异号，所以权重为负：P 与 %1 分居 %2 的两侧。</translation>
    </message>
    <message>
        <source>P is on the line %2, so %1 has no say in it.</source>
        <translation>P 在直线 %2 上，所以 %1 对它没有贡献。</translation>
    </message>
    <message>
        <source>The part is divided by the whole, with whatever mistake has gone into it.</source>
        <translation>部分除以整体，先前的错误也随之带入。</translation>
    </message>
    <message>
        <source>The weight of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>The weights sum to 1, so the last needs no determinant.</source>
        <translation>权重之和为 1，所以最后一个不必再算行列式。</translation>
    </message>
    <message>
        <source>Is P inside?</source>
        <translation>P 在内部吗？</translation>
    </message>
    <message>
        <source>P is inside exactly when no weight is negative. Edges and vertices count.</source>
        <translation>当且仅当没有权重为负时，P 在内部。边和顶点也算在内。</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在内部</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>The area of %1</source>
        <translation>%1 的面积</translation>
    </message>
    <message>
        <source>The system&apos;s determinant</source>
        <translation>方程组的行列式</translation>
    </message>
    <message>
        <source>The determinant for %1</source>
        <translation>%1 对应的行列式</translation>
    </message>
    <message>
        <source>The edge function of %1 at %2</source>
        <translation>%1 的边函数在 %2 处的值</translation>
    </message>
    <message>
        <source>Its columns are the two sides from A; it is zero only if they are parallel.</source>
        <translation>它的两列是从 A 出发的两条边；只有两边平行时才为零。</translation>
    </message>
    <message>
        <source>Half the cross product of two sides, positive when A, B, C run anticlockwise.</source>
        <translation>两条边叉积的一半；A、B、C 按逆时针排列时为正。</translation>
    </message>
    <message>
        <source>This is twice the signed area of ABC, and every weight is measured against it.</source>
        <translation>这是 ABC 有向面积的两倍，每个权重都以它为分母。</translation>
    </message>
    <message>
        <source>Mistake: this measures the share of %1, but it will be given to %2.</source>
        <translation>错误：这里度量的是 %1 的份额，却要把它算给 %2。</translation>
    </message>
    <message>
        <source>Mistake: the two factors are in the other order from the whole&apos;s, which flips the sign.</source>
        <translation>错误：两个因子的顺序与整体相反，符号因此翻转。</translation>
    </message>
    <message>
        <source>Mistake: the absolute value forgets which side of the edge P is on.</source>
        <translation>错误：取绝对值后，就不知道 P 在边的哪一侧了。</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule puts P − A in place of the unknown&apos;s own column.</source>
        <translation>克拉默法则用 P − A 替换该未知数所在的列。</translation>
    </message>
    <message>
        <source>This is the piece opposite %1. Its area turns negative when P crosses %2.</source>
        <translation>这是 %1 对面的那一块。P 越过 %2 后，它的面积变为负数。</translation>
    </message>
    <message>
        <source>It is zero on the line %1, and grows in proportion to P&apos;s distance from it.</source>
        <translation>它在直线 %1 上为零，并与 P 到该直线的距离成正比。</translation>
    </message>
    <message>
        <source>stretched %1 times</source>
        <translation>横向放大 %1 倍</translation>
    </message>
    <message>
        <source>The weights (α, β, γ) of P</source>
        <translation>P 的权重 (α, β, γ)</translation>
    </message>
    <message>
        <source>Write P as αA + βB + γC, where α + β + γ = 1.</source>
        <translation>把 P 写成 αA + βB + γC，其中 α + β + γ = 1。</translation>
    </message>
    <message>
        <source>Write P as αA + βB + γC, where α + β + γ = 1. The attribute f varies linearly over the plane.</source>
        <translation>把 P 写成 αA + βB + γC，其中 α + β + γ = 1。属性 f 在平面上线性变化。</translation>
    </message>
    <message>
        <source>The attribute f at P</source>
        <translation>P 处的属性 f</translation>
    </message>
    <message>
        <source>The edge function of AB is (B − A) × (P − A), and likewise for BC and CA. Use the three to test whether P lies in the triangle.</source>
        <translation>AB 的边函数是 (B − A) × (P − A)，BC 和 CA 的类推。用这三个边函数判断 P 是否在三角形内。</translation>
    </message>
    <message>
        <source>The edge functions of BC, CA and AB at P</source>
        <translation>BC、CA 和 AB 在 P 处的边函数</translation>
    </message>
    <message>
        <source>Is P inside the triangle?</source>
        <translation>P 在三角形内吗？</translation>
    </message>
    <message>
        <source>%1, as (x, y)</source>
        <translation>%1，写成 (x, y)</translation>
    </message>
    <message>
        <source>Find these centres of the triangle. Its sides have whole lengths.</source>
        <translation>求三角形的下列各心。它的边长都是整数。</translation>
    </message>
    <message>
        <source>Find these centres of the triangle. They may lie outside it.</source>
        <translation>求三角形的下列各心。它们可能在三角形外。</translation>
    </message>
    <message>
        <source>Inside or outside?</source>
        <translation>在内还是在外？</translation>
    </message>
    <message>
        <source>Points outside my triangle count as inside</source>
        <translation>三角形外的点被判为在内部</translation>
    </message>
    <message>
        <source>Keep the sign of each area, and call a point inside only if no weight is negative.</source>
        <translation>保留每个面积的符号，没有负权重时点才在内部。</translation>
    </message>
    <message>
        <source>The colours are at the wrong corners</source>
        <translation>颜色跑到了别的角上</translation>
    </message>
    <message>
        <source>Give A the area of PBC, B that of PCA, and C that of PAB.</source>
        <translation>A 取 PBC 的面积，B 取 PCA 的，C 取 PAB 的。</translation>
    </message>
    <message>
        <source>My weights add up to −1, and nothing is inside</source>
        <translation>权重之和为 −1，没有点在内部</translation>
    </message>
    <message>
        <source>Use one edge function, with one order of vertices, for the parts and the whole.</source>
        <translation>各部分和整体使用同一个边函数和同一种顶点顺序。</translation>
    </message>
</context>
</TS>
