<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
        <translation>扭轉</translation>
    </message>
    <message>
        <source>%1: start of fade</source>
        <translation>%1：減弱的起點</translation>
    </message>
    <message>
        <source>%1: end of fade</source>
        <translation>%1：減弱的終點</translation>
    </message>
    <message>
        <source>%1: start of rise</source>
        <translation>%1：增強的起點</translation>
    </message>
    <message>
        <source>%1: end of rise</source>
        <translation>%1：增強的終點</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>頂點環</translation>
    </message>
    <message>
        <source>widest</source>
        <translation>最寬</translation>
    </message>
    <message>
        <source>narrowest</source>
        <translation>最窄</translation>
    </message>
    <message>
        <source>Influence along the limb</source>
        <translation>沿手臂的影響力</translation>
    </message>
    <message>
        <source>The ring&apos;s cross-section</source>
        <translation>頂點環的橫截面</translation>
    </message>
    <message>
        <source>Weights along the limb</source>
        <translation>沿手臂的權重</translation>
    </message>
    <message>
        <source>Narrowest r′/r along the limb</source>
        <translation>沿手臂最窄處的 r′/r</translation>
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
        <translation>各骨骼在 x = %1 處的影響力</translation>
    </message>
    <message>
        <source>A vertex near a joint belongs partly to the bone on each side of it.</source>
        <translation>關節附近的頂點同時屬於兩側的骨骼。</translation>
    </message>
    <message>
        <source>The influences are used as they are, whatever they add up to.</source>
        <translation>影響力被直接使用，不管它們的和是多少。</translation>
    </message>
    <message>
        <source>Dividing by their sum makes the weights add up to 1, as barycentric weights do.</source>
        <translation>除以總和後，權重之和為 1，與重心座標一樣。</translation>
    </message>
    <message>
        <source>No bone has any influence here, so the bone beneath takes the whole vertex.</source>
        <translation>這裡不受任何骨骼影響，所以頂點完全歸它下面的骨骼。</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>The first bone has no parent: it is only twisted by %1° and bent by %2°.</source>
        <translation>第一根骨骼沒有父骨骼：它只是扭轉 %1°，再彎曲 %2°。</translation>
    </message>
    <message>
        <source>L twists the bone by %1°, bends it by %2° and sets it on the end of its parent.</source>
        <translation>L 把骨骼扭轉 %1°，彎曲 %2°，再接到父骨骼的末端。</translation>
    </message>
    <message>
        <source>%1: the pose matrix</source>
        <translation>%1：姿勢矩陣</translation>
    </message>
    <message>
        <source>%1: the inverse bind matrix</source>
        <translation>%1：逆繫結矩陣</translation>
    </message>
    <message>
        <source>This measures the vertex from the bone&apos;s joint, as it lay in the bind pose.</source>
        <translation>這一步求出繫結姿勢下頂點相對於該骨骼關節的位置。</translation>
    </message>
    <message>
        <source>Applied after the pose, it slides the vertex along the world&apos;s x axis instead of the bone&apos;s.</source>
        <translation>放在姿勢矩陣之後，它會沿世界的 x 軸而不是骨骼的 x 軸平移頂點。</translation>
    </message>
    <message>
        <source>%1: carry the vertex</source>
        <translation>%1：帶動頂點</translation>
    </message>
    <message>
        <source>M expects a point measured from the joint, but v is measured from the shoulder.</source>
        <translation>M 需要相對於關節的位置，而 v 是相對於肩部的位置。</translation>
    </message>
    <message>
        <source>This is where the vertex would be if it were fixed to this bone alone.</source>
        <translation>如果頂點只固定在這根骨骼上，它就會在這裡。</translation>
    </message>
    <message>
        <source>The weighted sum</source>
        <translation>加權和</translation>
    </message>
    <message>
        <source>The vertex goes between its positions, drawn towards each by its weight.</source>
        <translation>頂點落在這幾個位置之間，按權重被拉向每個位置。</translation>
    </message>
    <message>
        <source>Weights that add up to %1 also scale the vertex by %1 about the origin.</source>
        <translation>權重之和為 %1，頂點也就以原點為中心縮放為 %1 倍。</translation>
    </message>
    <message>
        <source>How thick is the limb here?</source>
        <translation>手臂在這裡有多粗？</translation>
    </message>
    <message>
        <source>At equal weights, a turn of θ leaves cos(θ/2) of the distance to the centre c′.</source>
        <translation>權重相等時，轉過 θ 後，到中心 c′ 的距離只剩原來的 cos(θ/2) 倍。</translation>
    </message>
    <message>
        <source>Shoulder bend</source>
        <translation>肩部彎曲</translation>
    </message>
    <message>
        <source>Elbow bend</source>
        <translation>肘部彎曲</translation>
    </message>
    <message>
        <source>Wrist bend</source>
        <translation>手腕彎曲</translation>
    </message>
    <message>
        <source>Shoulder twist</source>
        <translation>肩部扭轉</translation>
    </message>
    <message>
        <source>Elbow twist</source>
        <translation>肘部扭轉</translation>
    </message>
    <message>
        <source>Wrist twist</source>
        <translation>手腕扭轉</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿勢</translation>
    </message>
    <message>
        <source>In degrees, about the parent&apos;s z axis.</source>
        <translation>繞父骨骼的 z 軸，單位為度。</translation>
    </message>
    <message>
        <source>In degrees, about the bone itself.</source>
        <translation>繞骨骼自身，單位為度。</translation>
    </message>
    <message>
        <source>A fades</source>
        <translation>A 減弱</translation>
    </message>
    <message>
        <source>B rises</source>
        <translation>B 增強</translation>
    </message>
    <message>
        <source>B fades</source>
        <translation>B 減弱</translation>
    </message>
    <message>
        <source>C rises</source>
        <translation>C 增強</translation>
    </message>
    <message>
        <source>From one x to another, in the bind pose.</source>
        <translation>繫結姿勢下，從一個 x 到另一個 x。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>從 A 到 B</translation>
    </message>
    <message>
        <source>Outside 0…1 it exaggerates.</source>
        <translation>超出 0…1 時形狀會被誇張。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>In the triangle of weights, whose corners are (0, 0), (10, 0) and (5, 8).</source>
        <translation>位於權重三角形中，三個角為 (0, 0)、(10, 0) 和 (5, 8)。</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>形狀 %1</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方體</translation>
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
        <translation>圓錐</translation>
    </message>
    <message>
        <source>Turn of B</source>
        <translation>B 的轉角</translation>
    </message>
    <message>
        <source>In degrees, about the y axis.</source>
        <translation>繞 y 軸，單位為度。</translation>
    </message>
    <message>
        <source>Skinning and morphing</source>
        <translation>蒙皮與變形</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Weights not normalised</source>
        <translation>權重未正規化</translation>
    </message>
    <message>
        <source>Where the weights do not add up to 1, the skin is scaled about the origin.</source>
        <translation>權重之和不為 1 的地方，皮膚會以原點為中心縮放。</translation>
    </message>
    <message>
        <source>No inverse bind matrix</source>
        <translation>缺少逆繫結矩陣</translation>
    </message>
    <message>
        <source>Each bone adds its own place a second time, so even the bind pose is stretched.</source>
        <translation>每根骨骼把自己的位置多加了一次，連繫結姿勢也被拉開。</translation>
    </message>
    <message>
        <source>Matrices in the wrong order</source>
        <translation>矩陣順序顛倒</translation>
    </message>
    <message>
        <source>The bind pose looks right, but a bone turns its skin about the wrong point.</source>
        <translation>繫結姿勢看似正確，但骨骼帶著皮膚繞錯誤的點轉動。</translation>
    </message>
    <message>
        <source>Morph adds whole shapes</source>
        <translation>變形時加上整個形狀</translation>
    </message>
    <message>
        <source>Adding B instead of B − A leaves weights that add up to more than 1.</source>
        <translation>加上 B 而不是 B − A，權重之和就會大於 1。</translation>
    </message>
    <message>
        <source>What is blended</source>
        <translation>混合的內容</translation>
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
        <translation>兩個形狀</translation>
    </message>
    <message>
        <source>Three shapes</source>
        <translation>三個形狀</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Counted from the shoulder, or from the bottom.</source>
        <translation>從肩部或底部數起。</translation>
    </message>
    <message>
        <source>Round the ring</source>
        <translation>環上的位置</translation>
    </message>
    <message>
        <source>Measure the thickness</source>
        <translation>測量粗細</translation>
    </message>
    <message>
        <source>Adds a last step, and a plot of the thickness along the limb.</source>
        <translation>在最後增加一步，並畫出沿手臂的粗細。</translation>
    </message>
    <message>
        <source>Draw its ring</source>
        <translation>畫出它所在的環</translation>
    </message>
    <message>
        <source>%1: the ramp must not end before it starts</source>
        <translation>%1：斜坡的終點不能在起點之前</translation>
    </message>
    <message>
        <source>A bent arm</source>
        <translation>彎曲的手臂</translation>
    </message>
    <message>
        <source>Drag the joints, and click the skin to follow another vertex.</source>
        <translation>拖曳關節；按一下皮膚可以改看另一個頂點。</translation>
    </message>
    <message>
        <source>The bind pose</source>
        <translation>繫結姿勢</translation>
    </message>
    <message>
        <source>Every bone leaves the vertex where it was. Switch on “No inverse bind matrix”.</source>
        <translation>每根骨骼都讓頂點留在原處。開啟「缺少逆繫結矩陣」看看。</translation>
    </message>
    <message>
        <source>The collapsing elbow</source>
        <translation>塌陷的肘部</translation>
    </message>
    <message>
        <source>Bend the elbow further. At what angle is half of its thickness left?</source>
        <translation>繼續彎曲肘部。彎到多少度時只剩一半粗細？</translation>
    </message>
    <message>
        <source>The candy-wrapper twist</source>
        <translation>糖紙式扭轉</translation>
    </message>
    <message>
        <source>Half-way between two opposite points lies the axis. Untwist the elbow slowly.</source>
        <translation>相對兩點的中點正好在軸上。慢慢把肘部轉回去。</translation>
    </message>
    <message>
        <source>One bone for each vertex</source>
        <translation>每個頂點只屬於一根骨骼</translation>
    </message>
    <message>
        <source>Influences that overlap</source>
        <translation>重疊的影響力</translation>
    </message>
    <message>
        <source>Here the influences add up to more than 1. Switch on “Weights not normalised”.</source>
        <translation>這裡的影響力之和大於 1。開啟「權重未正規化」看看。</translation>
    </message>
    <message>
        <source>Three bones, one vertex</source>
        <translation>三根骨骼，一個頂點</translation>
    </message>
    <message>
        <source>The weights are barycentric: v′ stays in the triangle of its three positions.</source>
        <translation>權重就是重心座標：v′ 始終在三個位置構成的三角形內。</translation>
    </message>
    <message>
        <source>Morph: two shapes</source>
        <translation>變形：兩個形狀</translation>
    </message>
    <message>
        <source>Drag t from the sphere to the cube, and then beyond either end.</source>
        <translation>把 t 從球拖到立方體，再拖到兩端之外。</translation>
    </message>
    <message>
        <source>Morph: three shapes</source>
        <translation>變形：三個形狀</translation>
    </message>
    <message>
        <source>Drag P to a corner, along an edge, and then out of the triangle.</source>
        <translation>把 P 拖到角上，沿邊拖曳，再拖出三角形。</translation>
    </message>
    <message>
        <source>A morph cannot turn</source>
        <translation>變形不會旋轉</translation>
    </message>
    <message>
        <source>B is the same cube, turned. Why does it shrink on the way? Try a turn of 180°.</source>
        <translation>B 是轉動過的同一個立方體。為什麼中途會縮小？試試轉 180°。</translation>
    </message>
    <message>
        <source>The triangle of weights</source>
        <translation>權重三角形</translation>
    </message>
    <message>
        <source>Every vertex is mixed with these same weights, and the triangles stay as they are.</source>
        <translation>每個頂點都用同一組權重混合，三角形的連線方式不變。</translation>
    </message>
    <message>
        <source>Work out these weights</source>
        <translation>計算這些權重</translation>
    </message>
    <message>
        <source>One vertex on each shape</source>
        <translation>各形狀上的同一個頂點</translation>
    </message>
    <message>
        <source>The shapes have the same triangles, so each vertex has a partner on every shape.</source>
        <translation>這些形狀的三角形連線方式相同，所以每個頂點在各形狀上都有對應點。</translation>
    </message>
    <message>
        <source>The share of shape %1</source>
        <translation>形狀 %1 所佔的份額</translation>
    </message>
    <message>
        <source>The nearer P is to a shape&apos;s corner, the larger the area opposite that corner.</source>
        <translation>P 越靠近某個形狀的角，該角對面的面積就越大。</translation>
    </message>
    <message>
        <source>What one shape gains, the others must give up.</source>
        <translation>一個形狀多得的，其他形狀就必須讓出。</translation>
    </message>
    <message>
        <source>A keeps its whole weight, so the other shapes are piled on top of it.</source>
        <translation>A 保留了全部權重，其他形狀就疊加在它上面。</translation>
    </message>
    <message>
        <source>A negative weight pushes the result away from that shape, and exaggerates.</source>
        <translation>負權重把結果推離該形狀，產生誇張的效果。</translation>
    </message>
    <message>
        <source>The same sum, starting from A</source>
        <translation>同一個和，從 A 出發</translation>
    </message>
    <message>
        <source>The vertex moves in a straight line towards each partner, by that shape&apos;s weight.</source>
        <translation>頂點沿直線朝各對應點移動，移動的比例就是該形狀的權重。</translation>
    </message>
    <message>
        <source>Whole positions are added where their offsets from A belong, so the shape swells.</source>
        <translation>本該加上相對於 A 的偏移，卻加上了整個位置，所以形狀膨脹了。</translation>
    </message>
    <message>
        <source>The volume, against t</source>
        <translation>體積隨 t 的變化</translation>
    </message>
    <message>
        <source>an average</source>
        <translation>是加權平均</translation>
    </message>
    <message>
        <source>not an average</source>
        <translation>不是加權平均</translation>
    </message>
    <message>
        <source>My skin swells or shrinks at the joints</source>
        <translation>蒙皮在關節處鼓起或縮小</translation>
    </message>
    <message>
        <source>Divide each vertex&apos;s weights by their sum.</source>
        <translation>把每個頂點的權重除以它們的和。</translation>
    </message>
    <message>
        <source>My mesh is stretched before anything moves</source>
        <translation>還沒動，網格就被拉長了</translation>
    </message>
    <message>
        <source>Take the vertex into the bone&apos;s space with the inverse bind matrix first.</source>
        <translation>先用逆繫結矩陣把頂點變換到骨骼空間。</translation>
    </message>
    <message>
        <source>Limbs fly off when I bend a joint</source>
        <translation>一彎關節，肢體就飛了出去</translation>
    </message>
    <message>
        <source>Apply the inverse bind matrix to the vertex first, and the bone&apos;s pose after it.</source>
        <translation>先對頂點應用逆繫結矩陣，再應用骨骼的姿態。</translation>
    </message>
    <message>
        <source>My model grows as I blend shapes</source>
        <translation>混合形狀時模型變大了</translation>
    </message>
    <message>
        <source>Add each target&apos;s weighted difference from the base shape.</source>
        <translation>加上每個目標形狀與基礎形狀之差的加權值。</translation>
    </message>
    <message>
        <source>f ← influences at v.x</source>
        <translation>f ← v.x 處的影響力</translation>
    </message>
    <message>
        <source>for each bone i:</source>
        <translation>對每根骨骼 i：</translation>
    </message>
    <message>
        <source>for each wi ≠ 0:</source>
        <translation>對每個 wi ≠ 0：</translation>
    </message>
    <message>
        <source>vA, vB ← vertex i</source>
        <translation>vA, vB ← 頂點 i</translation>
    </message>
    <message>
        <source>vA, vB, vC ← vertex i</source>
        <translation>vA, vB, vC ← 頂點 i</translation>
    </message>
    <message>
        <source>α, β, γ ← area ratios</source>
        <translation>α, β, γ ← 面積比</translation>
    </message>
    <message>
        <source>With no blending the elbow loses its corner. Drag the feet of the ramps apart.</source>
        <translation>沒有混合時，肘部像被切掉一角。把兩個斜坡的底端向外拖開。</translation>
    </message>
</context>
</TS>
