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
        <source>all</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>非数值</translation>
    </message>
    <message>
        <source>for no t</source>
        <translation>任何 t 都不在</translation>
    </message>
    <message>
        <source>for every t</source>
        <translation>所有 t 都在</translation>
    </message>
    <message>
        <source>When the ray is in each slab</source>
        <translation>射线何时在各平板内</translation>
    </message>
    <message>
        <source>Ray and box: the slab method</source>
        <translation>射线与包围盒：平板法</translation>
    </message>
    <message>
        <source>Ray and box</source>
        <translation>射线与包围盒</translation>
    </message>
    <message>
        <source>Three slabs</source>
        <translation>三个平板</translation>
    </message>
    <message>
        <source>Drag the tip of D. Which slab is entered last, and which face is hit?</source>
        <translation>拖动 D 的箭头。最后进入的是哪个平板？命中的是哪个面？</translation>
    </message>
    <message>
        <source>Two slabs, in 2D</source>
        <translation>二维：两个平板</translation>
    </message>
    <message>
        <source>Swing the ray past a corner, and watch the two intervals part.</source>
        <translation>让射线扫过一个角，观察两个区间怎样分开。</translation>
    </message>
    <message>
        <source>No overlap</source>
        <translation>没有交集</translation>
    </message>
    <message>
        <source>The ray crosses both slabs. Why does it miss the box?</source>
        <translation>射线穿过了两个平板，为什么没有命中包围盒？</translation>
    </message>
    <message>
        <source>A ray that runs backwards</source>
        <translation>反向的射线</translation>
    </message>
    <message>
        <source>It meets the max planes first. Switch on “Near and far not swapped”.</source>
        <translation>它先遇到 max 平面。试试打开“未交换近端与远端”。</translation>
    </message>
    <message>
        <source>The origin inside</source>
        <translation>起点在内部</translation>
    </message>
    <message>
        <source>Drag O out of the box. When does the hit jump to the way in?</source>
        <translation>把 O 拖出包围盒。交点何时跳到入口处？</translation>
    </message>
    <message>
        <source>The box behind</source>
        <translation>包围盒在后方</translation>
    </message>
    <message>
        <source>The intervals overlap, but where on the t axis?</source>
        <translation>两个区间有交集，但它在 t 轴的什么位置？</translation>
    </message>
    <message>
        <source>Parallel to an axis</source>
        <translation>平行于坐标轴</translation>
    </message>
    <message>
        <source>Drag O up and out of the y slab. What becomes of its interval?</source>
        <translation>把 O 向上拖出 y 平板。它的区间变成了什么？</translation>
    </message>
    <message>
        <source>Along a face</source>
        <translation>沿着一个面</translation>
    </message>
    <message>
        <source>The ray lies in the plane x = 0, and the boundary counts. Switch on “0·∞ not handled”.</source>
        <translation>射线位于平面 x = 0 内，而边界也算命中。试试打开“未处理 0·∞”。</translation>
    </message>
    <message>
        <source>Near and far not swapped</source>
        <translation>未交换近端与远端</translation>
    </message>
    <message>
        <source>Taking the min plane for the near one loses every ray that runs down an axis.</source>
        <translation>总把 min 平面当作近端，会漏掉所有沿某轴负方向前进的射线。</translation>
    </message>
    <message>
        <source>0·∞ not handled</source>
        <translation>未处理 0·∞</translation>
    </message>
    <message>
        <source>Multiplying by 1/D fails for a ray that lies in one of the box&apos;s planes.</source>
        <translation>射线位于包围盒的某个平面内时，乘以 1/D 的做法会失效。</translation>
    </message>
    <message>
        <source>Axis-aligned box</source>
        <translation>轴对齐包围盒</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>坐标最小的角</translation>
    </message>
    <message>
        <source>Highest corner</source>
        <translation>坐标最大的角</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>In 2D, every z is ignored.</source>
        <translation>二维时忽略所有 z。</translation>
    </message>
    <message>
        <source>The intervals of t</source>
        <translation>t 的区间</translation>
    </message>
    <message>
        <source>its %1 is greater than that of max</source>
        <translation>它的 %1 大于 max 的对应值</translation>
    </message>
    <message>
        <source>Across each slab, from 0 to 1, against t</source>
        <translation>在各平板中的位置（0 到 1）随 t 的变化</translation>
    </message>
    <message>
        <source>A ray is the points O + tD with t ≥ 0; do not normalise D. The box runs along the axes from min to max, and its boundary counts. The ray&apos;s line is inside each slab from a near t to a far t. From inside the box, the hit is where the ray leaves.</source>
        <translation>射线是 t ≥ 0 时的点 O + tD；不要把 D 归一化。包围盒与坐标轴对齐，从 min 到 max，边界也算在内。射线所在的直线从近端 t 到远端 t 位于每个平板之内。若从盒内出发，交点就是射线离开之处。</translation>
    </message>
    <message>
        <source>The largest near t and the smallest far t, in that order</source>
        <translation>依次写出最大的近端 t 和最小的远端 t</translation>
    </message>
    <message>
        <source>Boxes vanish when seen from one side</source>
        <translation>从某一侧看，包围盒消失了</translation>
    </message>
    <message>
        <source>Swap a slab&apos;s two distances when the direction&apos;s component is negative.</source>
        <translation>方向的分量为负时，交换该平板的两个距离。</translation>
    </message>
    <message>
        <source>Rays along a box&apos;s face miss it (NaN)</source>
        <translation>沿包围盒表面的射线没有命中（NaN）</translation>
    </message>
    <message>
        <source>Where a component of D is 0, just test whether the origin lies in that slab.</source>
        <translation>D 的某个分量为 0 时，只需测试起点是否在该平板内。</translation>
    </message>
</context>
</TS>
