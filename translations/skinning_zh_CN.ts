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
        <source>Wrist</source>
        <translation>手腕</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>肘部</translation>
    </message>
    <message>
        <source>Fingertips</source>
        <translation>指尖</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭转</translation>
    </message>
    <message>
        <source>%1: start of fade</source>
        <translation>%1：减弱的起点</translation>
    </message>
    <message>
        <source>%1: end of fade</source>
        <translation>%1：减弱的终点</translation>
    </message>
    <message>
        <source>%1: start of rise</source>
        <translation>%1：增强的起点</translation>
    </message>
    <message>
        <source>%1: end of rise</source>
        <translation>%1：增强的终点</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>顶点环</translation>
    </message>
    <message>
        <source>widest</source>
        <translation>最宽</translation>
    </message>
    <message>
        <source>narrowest</source>
        <translation>最窄</translation>
    </message>
    <message>
        <source>Influence along the limb</source>
        <translation>沿手臂的影响力</translation>
    </message>
    <message>
        <source>The ring&apos;s cross-section</source>
        <translation>顶点环的横截面</translation>
    </message>
    <message>
        <source>Weights along the limb</source>
        <translation>沿手臂的权重</translation>
    </message>
    <message>
        <source>Narrowest r′/r along the limb</source>
        <translation>沿手臂最窄处的 r′/r</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>上臂</translation>
    </message>
    <message>
        <source>Forearm</source>
        <translation>前臂</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Each bone&apos;s influence at x = %1</source>
        <translation>各骨骼在 x = %1 处的影响力</translation>
    </message>
    <message>
        <source>A vertex near a joint belongs partly to the bone on each side of it.</source>
        <translation>关节附近的顶点同时属于两侧的骨骼。</translation>
    </message>
    <message>
        <source>The influences are used as they are, whatever they add up to.</source>
        <translation>影响力被直接使用，不管它们的和是多少。</translation>
    </message>
    <message>
        <source>Dividing by their sum makes the weights add up to 1, as barycentric weights do.</source>
        <translation>除以总和后，权重之和为 1，与重心坐标一样。</translation>
    </message>
    <message>
        <source>No bone has any influence here, so the bone beneath takes the whole vertex.</source>
        <translation>这里不受任何骨骼影响，所以顶点完全归它下面的骨骼。</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The first bone has no parent: it is only twisted by %1° and bent by %2°.</source>
        <translation>第一根骨骼没有父骨骼：它只是扭转 %1°，再弯曲 %2°。</translation>
    </message>
    <message>
        <source>L twists the bone by %1°, bends it by %2° and sets it on the end of its parent.</source>
        <translation>L 把骨骼扭转 %1°，弯曲 %2°，再接到父骨骼的末端。</translation>
    </message>
    <message>
        <source>%1: the pose matrix</source>
        <translation>%1：姿势矩阵</translation>
    </message>
    <message>
        <source>%1: the inverse bind matrix</source>
        <translation>%1：逆绑定矩阵</translation>
    </message>
    <message>
        <source>This measures the vertex from the bone&apos;s joint, as it lay in the bind pose.</source>
        <translation>这一步求出绑定姿势下顶点相对于该骨骼关节的位置。</translation>
    </message>
    <message>
        <source>Applied after the pose, it slides the vertex along the world&apos;s x axis instead of the bone&apos;s.</source>
        <translation>放在姿势矩阵之后，它会沿世界的 x 轴而不是骨骼的 x 轴平移顶点。</translation>
    </message>
    <message>
        <source>%1: carry the vertex</source>
        <translation>%1：带动顶点</translation>
    </message>
    <message>
        <source>M expects a point measured from the joint, but v is measured from the shoulder.</source>
        <translation>M 需要相对于关节的位置，而 v 是相对于肩部的位置。</translation>
    </message>
    <message>
        <source>This is where the vertex would be if it were fixed to this bone alone.</source>
        <translation>如果顶点只固定在这根骨骼上，它就会在这里。</translation>
    </message>
    <message>
        <source>The weighted sum</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>The vertex goes between its positions, drawn towards each by its weight.</source>
        <translation>顶点落在这几个位置之间，按权重被拉向每个位置。</translation>
    </message>
    <message>
        <source>Weights that add up to %1 also scale the vertex by %1 about the origin.</source>
        <translation>权重之和为 %1，顶点也就以原点为中心缩放为 %1 倍。</translation>
    </message>
    <message>
        <source>How thick is the limb here?</source>
        <translation>手臂在这里有多粗？</translation>
    </message>
    <message>
        <source>At equal weights, a turn of θ leaves cos(θ/2) of the distance to the centre c′.</source>
        <translation>权重相等时，转过 θ 后，到中心 c′ 的距离只剩原来的 cos(θ/2) 倍。</translation>
    </message>
    <message>
        <source>Shoulder bend</source>
        <translation>肩部弯曲</translation>
    </message>
    <message>
        <source>Elbow bend</source>
        <translation>肘部弯曲</translation>
    </message>
    <message>
        <source>Wrist bend</source>
        <translation>手腕弯曲</translation>
    </message>
    <message>
        <source>Shoulder twist</source>
        <translation>肩部扭转</translation>
    </message>
    <message>
        <source>Elbow twist</source>
        <translation>肘部扭转</translation>
    </message>
    <message>
        <source>Wrist twist</source>
        <translation>手腕扭转</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>In degrees, about the parent&apos;s z axis.</source>
        <translation>绕父骨骼的 z 轴，单位为度。</translation>
    </message>
    <message>
        <source>In degrees, about the bone itself.</source>
        <translation>绕骨骼自身，单位为度。</translation>
    </message>
    <message>
        <source>A fades</source>
        <translation>A 减弱</translation>
    </message>
    <message>
        <source>B rises</source>
        <translation>B 增强</translation>
    </message>
    <message>
        <source>B fades</source>
        <translation>B 减弱</translation>
    </message>
    <message>
        <source>C rises</source>
        <translation>C 增强</translation>
    </message>
    <message>
        <source>From one x to another, in the bind pose.</source>
        <translation>绑定姿势下，从一个 x 到另一个 x。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>从 A 到 B</translation>
    </message>
    <message>
        <source>Outside 0…1 it exaggerates.</source>
        <translation>超出 0…1 时形状会被夸张。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>In the triangle of weights, whose corners are (0, 0), (10, 0) and (5, 8).</source>
        <translation>位于权重三角形中，三个角为 (0, 0)、(10, 0) 和 (5, 8)。</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>形状 %1</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Vase</source>
        <translation>花瓶</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>Turn of B</source>
        <translation>B 的转角</translation>
    </message>
    <message>
        <source>In degrees, about the y axis.</source>
        <translation>绕 y 轴，单位为度。</translation>
    </message>
    <message>
        <source>Skinning and morphing</source>
        <translation>蒙皮与变形</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Weights not normalised</source>
        <translation>权重未归一化</translation>
    </message>
    <message>
        <source>Where the weights do not add up to 1, the skin is scaled about the origin.</source>
        <translation>权重之和不为 1 的地方，皮肤会以原点为中心缩放。</translation>
    </message>
    <message>
        <source>No inverse bind matrix</source>
        <translation>缺少逆绑定矩阵</translation>
    </message>
    <message>
        <source>Each bone adds its own place a second time, so even the bind pose is stretched.</source>
        <translation>每根骨骼把自己的位置多加了一次，连绑定姿势也被拉开。</translation>
    </message>
    <message>
        <source>Matrices in the wrong order</source>
        <translation>矩阵顺序颠倒</translation>
    </message>
    <message>
        <source>The bind pose looks right, but a bone turns its skin about the wrong point.</source>
        <translation>绑定姿势看似正确，但骨骼带着皮肤绕错误的点转动。</translation>
    </message>
    <message>
        <source>Morph adds whole shapes</source>
        <translation>变形时加上整个形状</translation>
    </message>
    <message>
        <source>Adding B instead of B − A leaves weights that add up to more than 1.</source>
        <translation>加上 B 而不是 B − A，权重之和就会大于 1。</translation>
    </message>
    <message>
        <source>What is blended</source>
        <translation>混合的内容</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>An arm&apos;s bones</source>
        <translation>手臂的骨骼</translation>
    </message>
    <message>
        <source>Two shapes</source>
        <translation>两个形状</translation>
    </message>
    <message>
        <source>Three shapes</source>
        <translation>三个形状</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Counted from the shoulder, or from the bottom.</source>
        <translation>从肩部或底部数起。</translation>
    </message>
    <message>
        <source>Round the ring</source>
        <translation>环上的位置</translation>
    </message>
    <message>
        <source>Measure the thickness</source>
        <translation>测量粗细</translation>
    </message>
    <message>
        <source>Adds a last step, and a plot of the thickness along the limb.</source>
        <translation>在最后增加一步，并画出沿手臂的粗细。</translation>
    </message>
    <message>
        <source>Draw its ring</source>
        <translation>画出它所在的环</translation>
    </message>
    <message>
        <source>%1: the ramp must not end before it starts</source>
        <translation>%1：斜坡的终点不能在起点之前</translation>
    </message>
    <message>
        <source>A bent arm</source>
        <translation>弯曲的手臂</translation>
    </message>
    <message>
        <source>Drag the joints, and click the skin to follow another vertex.</source>
        <translation>拖动关节；单击皮肤可以改看另一个顶点。</translation>
    </message>
    <message>
        <source>The bind pose</source>
        <translation>绑定姿势</translation>
    </message>
    <message>
        <source>Every bone leaves the vertex where it was. Switch on “No inverse bind matrix”.</source>
        <translation>每根骨骼都让顶点留在原处。打开“缺少逆绑定矩阵”看看。</translation>
    </message>
    <message>
        <source>The collapsing elbow</source>
        <translation>塌陷的肘部</translation>
    </message>
    <message>
        <source>Bend the elbow further. At what angle is half of its thickness left?</source>
        <translation>继续弯曲肘部。弯到多少度时只剩一半粗细？</translation>
    </message>
    <message>
        <source>The candy-wrapper twist</source>
        <translation>糖纸式扭转</translation>
    </message>
    <message>
        <source>Half-way between two opposite points lies the axis. Untwist the elbow slowly.</source>
        <translation>相对两点的中点正好在轴上。慢慢把肘部转回去。</translation>
    </message>
    <message>
        <source>One bone for each vertex</source>
        <translation>每个顶点只属于一根骨骼</translation>
    </message>
    <message>
        <source>Influences that overlap</source>
        <translation>重叠的影响力</translation>
    </message>
    <message>
        <source>Here the influences add up to more than 1. Switch on “Weights not normalised”.</source>
        <translation>这里的影响力之和大于 1。打开“权重未归一化”看看。</translation>
    </message>
    <message>
        <source>Three bones, one vertex</source>
        <translation>三根骨骼，一个顶点</translation>
    </message>
    <message>
        <source>The weights are barycentric: v′ stays in the triangle of its three positions.</source>
        <translation>权重就是重心坐标：v′ 始终在三个位置构成的三角形内。</translation>
    </message>
    <message>
        <source>Morph: two shapes</source>
        <translation>变形：两个形状</translation>
    </message>
    <message>
        <source>Drag t from the sphere to the cube, and then beyond either end.</source>
        <translation>把 t 从球拖到立方体，再拖到两端之外。</translation>
    </message>
    <message>
        <source>Morph: three shapes</source>
        <translation>变形：三个形状</translation>
    </message>
    <message>
        <source>Drag P to a corner, along an edge, and then out of the triangle.</source>
        <translation>把 P 拖到角上，沿边拖动，再拖出三角形。</translation>
    </message>
    <message>
        <source>A morph cannot turn</source>
        <translation>变形不会旋转</translation>
    </message>
    <message>
        <source>B is the same cube, turned. Why does it shrink on the way? Try a turn of 180°.</source>
        <translation>B 是转动过的同一个立方体。为什么中途会缩小？试试转 180°。</translation>
    </message>
    <message>
        <source>The triangle of weights</source>
        <translation>权重三角形</translation>
    </message>
    <message>
        <source>Every vertex is mixed with these same weights, and the triangles stay as they are.</source>
        <translation>每个顶点都用同一组权重混合，三角形的连接方式不变。</translation>
    </message>
    <message>
        <source>Work out these weights</source>
        <translation>计算这些权重</translation>
    </message>
    <message>
        <source>One vertex on each shape</source>
        <translation>各形状上的同一个顶点</translation>
    </message>
    <message>
        <source>The shapes have the same triangles, so each vertex has a partner on every shape.</source>
        <translation>这些形状的三角形连接方式相同，所以每个顶点在各形状上都有对应点。</translation>
    </message>
    <message>
        <source>The share of shape %1</source>
        <translation>形状 %1 所占的份额</translation>
    </message>
    <message>
        <source>The nearer P is to a shape&apos;s corner, the larger the area opposite that corner.</source>
        <translation>P 越靠近某个形状的角，该角对面的面积就越大。</translation>
    </message>
    <message>
        <source>What one shape gains, the others must give up.</source>
        <translation>一个形状多得的，其他形状就必须让出。</translation>
    </message>
    <message>
        <source>A keeps its whole weight, so the other shapes are piled on top of it.</source>
        <translation>A 保留了全部权重，其他形状就叠加在它上面。</translation>
    </message>
    <message>
        <source>A negative weight pushes the result away from that shape, and exaggerates.</source>
        <translation>负权重把结果推离该形状，产生夸张的效果。</translation>
    </message>
    <message>
        <source>The same sum, starting from A</source>
        <translation>同一个和，从 A 出发</translation>
    </message>
    <message>
        <source>The vertex moves in a straight line towards each partner, by that shape&apos;s weight.</source>
        <translation>顶点沿直线朝各对应点移动，移动的比例就是该形状的权重。</translation>
    </message>
    <message>
        <source>Whole positions are added where their offsets from A belong, so the shape swells.</source>
        <translation>本该加上相对于 A 的偏移，却加上了整个位置，所以形状膨胀了。</translation>
    </message>
    <message>
        <source>The volume, against t</source>
        <translation>体积随 t 的变化</translation>
    </message>
    <message>
        <source>an average</source>
        <translation>是加权平均</translation>
    </message>
    <message>
        <source>not an average</source>
        <translation>不是加权平均</translation>
    </message>
    <message>
        <source>My skin swells or shrinks at the joints</source>
        <translation>蒙皮在关节处鼓起或缩小</translation>
    </message>
    <message>
        <source>Divide each vertex&apos;s weights by their sum.</source>
        <translation>把每个顶点的权重除以它们的和。</translation>
    </message>
    <message>
        <source>My mesh is stretched before anything moves</source>
        <translation>还没动，网格就被拉长了</translation>
    </message>
    <message>
        <source>Take the vertex into the bone&apos;s space with the inverse bind matrix first.</source>
        <translation>先用逆绑定矩阵把顶点变换到骨骼空间。</translation>
    </message>
    <message>
        <source>Limbs fly off when I bend a joint</source>
        <translation>一弯关节，肢体就飞了出去</translation>
    </message>
    <message>
        <source>Apply the inverse bind matrix to the vertex first, and the bone&apos;s pose after it.</source>
        <translation>先对顶点应用逆绑定矩阵，再应用骨骼的姿态。</translation>
    </message>
    <message>
        <source>My model grows as I blend shapes</source>
        <translation>混合形状时模型变大了</translation>
    </message>
    <message>
        <source>Add each target&apos;s weighted difference from the base shape.</source>
        <translation>加上每个目标形状与基础形状之差的加权值。</translation>
    </message>
    <message>
        <source>f ← influences at v.x</source>
        <translation>f ← v.x 处的影响力</translation>
    </message>
    <message>
        <source>for each bone i:</source>
        <translation>对每根骨骼 i：</translation>
    </message>
    <message>
        <source>for each wi ≠ 0:</source>
        <translation>对每个 wi ≠ 0：</translation>
    </message>
    <message>
        <source>vA, vB ← vertex i</source>
        <translation>vA, vB ← 顶点 i</translation>
    </message>
    <message>
        <source>vA, vB, vC ← vertex i</source>
        <translation>vA, vB, vC ← 顶点 i</translation>
    </message>
    <message>
        <source>α, β, γ ← area ratios</source>
        <translation>α, β, γ ← 面积比</translation>
    </message>
    <message>
        <source>With no blending the elbow loses its corner. Drag the feet of the ramps apart.</source>
        <translation>没有混合时，肘部像被切掉一角。把两个斜坡的底端向外拖开。</translation>
    </message>
</context>
</TS>
