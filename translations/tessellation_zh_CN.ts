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
        <source>Displacement: the vertices move</source>
        <translation>置换：顶点真的移动</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Bump mapping: only the normals turn</source>
        <translation>凹凸映射：只有法线偏转</translation>
    </message>
    <message>
        <source>The domain (u, v, w); triangles: %1</source>
        <translation>参数域 (u, v, w)；三角形：%1</translation>
    </message>
    <message>
        <source>The domain (u, v, w)</source>
        <translation>参数域 (u, v, w)</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>Sets every level at once.</source>
        <translation>一次设置全部级别。</translation>
    </message>
    <message>
        <source>Tessellation levels</source>
        <translation>细分级别</translation>
    </message>
    <message>
        <source>Level of the edge %1</source>
        <translation>边 %1 的级别</translation>
    </message>
    <message>
        <source>Other patches</source>
        <translation>其他面片</translation>
    </message>
    <message>
        <source>Their level, except on an edge that they share with ABC.</source>
        <translation>它们的级别；与 ABC 共用的边除外。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Normal at %1</source>
        <translation>%1 处的法线</translation>
    </message>
    <message>
        <source>Of any length but zero.</source>
        <translation>长度任意，但不能为零。</translation>
    </message>
    <message>
        <source>The vertex to step</source>
        <translation>要逐步计算的顶点</translation>
    </message>
    <message>
        <source>Its weights u and v; the nearest vertex is taken.</source>
        <translation>它的权重 u 和 v；取最近的顶点。</translation>
    </message>
    <message>
        <source>Tessellation and displacement</source>
        <translation>曲面细分与置换</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>曲面细分</translation>
    </message>
    <message>
        <source>One new vertex</source>
        <translation>一个新顶点</translation>
    </message>
    <message>
        <source>Drag P round the domain, then raise all levels. What is new each time?</source>
        <translation>在参数域中拖动 P，再提高所有级别。每次多了什么？</translation>
    </message>
    <message>
        <source>Rings within rings</source>
        <translation>一环套一环</translation>
    </message>
    <message>
        <source>Change the inner level by one. When is the middle a point, and when a triangle?</source>
        <translation>把内部级别加一或减一。中心何时是一个点，何时是一个三角形？</translation>
    </message>
    <message>
        <source>A level for each edge</source>
        <translation>每条边各有级别</translation>
    </message>
    <message>
        <source>Change one edge&apos;s level. Which triangles change, and which never do?</source>
        <translation>改变一条边的级别。哪些三角形会变，哪些始终不变？</translation>
    </message>
    <message>
        <source>Two patches, one edge</source>
        <translation>两个面片，一条边</translation>
    </message>
    <message>
        <source>Switch on “Unequal edge levels”. Which levels make the crack widest?</source>
        <translation>打开“边的级别不一致”。哪些级别使裂缝最宽？</translation>
    </message>
    <message>
        <source>From eight faces to a ball</source>
        <translation>从八个面到一个球</translation>
    </message>
    <message>
        <source>Slide the rounding to 0. Do more triangles alone make anything rounder?</source>
        <translation>把圆化滑到 0。只增加三角形，能让它变圆吗？</translation>
    </message>
    <message>
        <source>Displacement or bump mapping</source>
        <translation>置换还是凹凸映射</translation>
    </message>
    <message>
        <source>Both are lit by the same normals. Orbit, and watch the outlines.</source>
        <translation>两者用同样的法线计算光照。旋转视角，观察轮廓。</translation>
    </message>
    <message>
        <source>Too few vertices for the map</source>
        <translation>顶点太少，跟不上高度图</translation>
    </message>
    <message>
        <source>The mesh misses most ridges. Raise all levels until the plot&apos;s curves agree.</source>
        <translation>网格漏掉了大部分山脊。提高所有级别，直到图中两条曲线吻合。</translation>
    </message>
    <message>
        <source>Level 64</source>
        <translation>级别 64</translation>
    </message>
    <message>
        <source>Three corners and a map become 6,144 triangles. Drag a corner or its normal.</source>
        <translation>三个角点加一张高度图，变成 6144 个三角形。拖动角点或它的法线。</translation>
    </message>
    <message>
        <source>Unequal edge levels</source>
        <translation>边的级别不一致</translation>
    </message>
    <message>
        <source>Each patch divides the shared edge its own way, so the two sides crack apart.</source>
        <translation>两个面片各按自己的级别划分公共边，两侧因此裂开。</translation>
    </message>
    <message>
        <source>Displacing along face normals</source>
        <translation>沿面法线置换</translation>
    </message>
    <message>
        <source>The two copies of an edge move in different directions, even at equal levels.</source>
        <translation>同一条边的两份副本朝不同方向移动，即使级别相同也会裂开。</translation>
    </message>
    <message>
        <source>Blended normal not normalised</source>
        <translation>插值法线未归一化</translation>
    </message>
    <message>
        <source>A blend of unit normals is shorter than 1, so the middle of a patch rises too little.</source>
        <translation>单位法线插值后长度小于 1，所以面片中部抬升不足。</translation>
    </message>
    <message>
        <source>Old normals after displacing</source>
        <translation>置换后仍用旧法线</translation>
    </message>
    <message>
        <source>The outline is bumpy, but smooth shading still shows the surface as it was.</source>
        <translation>轮廓已有起伏，平滑着色显示的却仍是原来的曲面。</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Studs</source>
        <translation>圆钉</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Displacement scale</source>
        <translation>置换幅度</translation>
    </message>
    <message>
        <source>How far a height of 1 moves a vertex.</source>
        <translation>高度为 1 时顶点移动的距离。</translation>
    </message>
    <message>
        <source>Map repeats</source>
        <translation>高度图重复次数</translation>
    </message>
    <message>
        <source>How many times the map fits along BC.</source>
        <translation>高度图沿 BC 重复多少次。</translation>
    </message>
    <message>
        <source>Rounding ρ</source>
        <translation>圆化 ρ</translation>
    </message>
    <message>
        <source>Phong tessellation, which curves a patch by its normals; 0 leaves it flat.</source>
        <translation>Phong 细分按法线使面片弯曲；为 0 时保持平坦。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Coarse mesh</source>
        <translation>粗网格</translation>
    </message>
    <message>
        <source>One patch</source>
        <translation>一个面片</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>八个</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Bump mapping beside it</source>
        <translation>并排显示凹凸映射</translation>
    </message>
    <message>
        <source>Triangles, when all levels are n</source>
        <translation>所有级别为 n 时的三角形数</translation>
    </message>
    <message>
        <source>Offset along %1</source>
        <translation>沿 %1 的偏移</translation>
    </message>
    <message>
        <source>neighbour</source>
        <translation>相邻面片</translation>
    </message>
    <message>
        <source>P&apos;s side</source>
        <translation>P 所在边</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Divide the edges</source>
        <translation>划分三条边</translation>
    </message>
    <message>
        <source>Each edge is cut into equal segments by a level of its own, so that a neighbour can match it.</source>
        <translation>每条边按自己的级别等分，这样相邻面片才能与它对齐。</translation>
    </message>
    <message>
        <source>With no segments left, ring r is one point: the centre.</source>
        <translation>线段已经用完，第 r 环只剩一个点：中心。</translation>
    </message>
    <message>
        <source>Ring r lies inside the last, with two segments fewer on each side.</source>
        <translation>第 r 环位于上一环之内，每边少两段。</translation>
    </message>
    <message>
        <source>An inner level of 1 counts as 2 here, since the edges&apos; new vertices need a centre to join.</source>
        <translation>内部级别 1 在这里按 2 处理，因为边上的新顶点需要连到一个中心。</translation>
    </message>
    <message>
        <source>Lay ring %1</source>
        <translation>布置第 %1 环</translation>
    </message>
    <message>
        <source>Join ring %1 to the one outside</source>
        <translation>把第 %1 环与外环相连</translation>
    </message>
    <message>
        <source>Every segment of the two rings becomes one triangle, with its tip on the other ring.</source>
        <translation>两环上的每条线段各成为一个三角形，其尖端在另一环上。</translation>
    </message>
    <message>
        <source>Count the triangles</source>
        <translation>数一数三角形</translation>
    </message>
    <message>
        <source>The last ring is itself a triangle. E vertices on the border and I inside always make this many.</source>
        <translation>最后一环本身就是三角形。边界上 E 个顶点、内部 I 个顶点，总是得到这么多个。</translation>
    </message>
    <message>
        <source>E vertices on the border and I inside always make this many, however they are joined.</source>
        <translation>边界上 E 个顶点、内部 I 个顶点，无论怎样连接，总是得到这么多个。</translation>
    </message>
    <message>
        <source>The weights of one vertex</source>
        <translation>一个顶点的权重</translation>
    </message>
    <message>
        <source>P lies %1 of %2 segments along %3. Weights are all that the tessellator gives.</source>
        <translation>P 沿 %3 走了 %2 段中的 %1 段。细分器给出的只有权重。</translation>
    </message>
    <message>
        <source>P lies %1 of %2 segments along ring %3. Out of 3n, a ring adds 2 to each weight and a segment moves 3.</source>
        <translation>P 在第 %3 环上，沿边走了 %2 段中的 %1 段。以 3n 为分母，每进一环各权重加 2，每走一段转移 3。</translation>
    </message>
    <message>
        <source>Blend the position</source>
        <translation>插值位置</translation>
    </message>
    <message>
        <source>The weights put P on the flat triangle, so more vertices alone add no shape.</source>
        <translation>权重把 P 放在平的三角形上，所以只增加顶点并不会增加形状。</translation>
    </message>
    <message>
        <source>Round the patch</source>
        <translation>使面片变圆</translation>
    </message>
    <message>
        <source>P is dropped onto each corner&apos;s tangent plane, and moves towards the blend Q of those three points.</source>
        <translation>把 P 投影到每个角点的切平面上，再让 P 移向这三个点的加权平均 Q。</translation>
    </message>
    <message>
        <source>Blend the normal</source>
        <translation>插值法线</translation>
    </message>
    <message>
        <source>The corners&apos; normals cancel here, so P has no direction to move in.</source>
        <translation>各角点的法线在这里相互抵消，P 没有可移动的方向。</translation>
    </message>
    <message>
        <source>The blend is used as it is, though its length is %1.</source>
        <translation>插值结果被直接使用，尽管它的长度是 %1。</translation>
    </message>
    <message>
        <source>The same weights blend the corners&apos; normals. The blend is too short, so it is made a unit vector.</source>
        <translation>用同样的权重对角点法线插值。结果偏短，所以要化为单位向量。</translation>
    </message>
    <message>
        <source>Find P on the height map</source>
        <translation>在高度图上找到 P</translation>
    </message>
    <message>
        <source>Each corner has a place (s, t) on the map, and the same weights blend those too.</source>
        <translation>每个角点在高度图上都有位置 (s, t)，它们也用同样的权重插值。</translation>
    </message>
    <message>
        <source>Look the height up</source>
        <translation>查找高度</translation>
    </message>
    <message>
        <source>The four texels round (s, t) hold heights from 0 to 1. The nearer one is, the larger its share.</source>
        <translation>(s, t) 周围的四个纹素存有 0 到 1 的高度。离得越近，所占份额越大。</translation>
    </message>
    <message>
        <source>Displace the vertex</source>
        <translation>置换顶点</translation>
    </message>
    <message>
        <source>P moves along its normal by the scaled height. Every other vertex does the same, on its own.</source>
        <translation>P 沿法线移动缩放后的高度。其他顶点也各自独立地这样做。</translation>
    </message>
    <message>
        <source>Keep the old normal</source>
        <translation>保留旧法线</translation>
    </message>
    <message>
        <source>The surface has tilted but its normal has not, so the light shows no relief.</source>
        <translation>曲面已经倾斜，法线却没有，所以光照显不出起伏。</translation>
    </message>
    <message>
        <source>Tilt the normal</source>
        <translation>偏转法线</translation>
    </message>
    <message>
        <source>Each patch works its %1 vertices out alone, and both get the same bits, so no gap can open.</source>
        <translation>每个面片独立算出自己的 %1 个顶点，结果逐位相同，所以不会出现缝隙。</translation>
    </message>
    <message>
        <source>One side has %1 vertices and the other %2, with %3 in common. The widest gap is at a vertex.</source>
        <translation>一侧有 %1 个顶点，另一侧有 %2 个，其中 %3 个重合。最宽的缝隙出现在某个顶点处。</translation>
    </message>
    <message>
        <source>Measure the seam %1</source>
        <translation>测量接缝 %1</translation>
    </message>
    <message>
        <source>watertight</source>
        <translation>严丝合缝</translation>
    </message>
    <message>
        <source>cracked</source>
        <translation>有裂缝</translation>
    </message>
    <message>
        <source>Compare the outlines</source>
        <translation>比较轮廓</translation>
    </message>
    <message>
        <source>Bump mapping moves nothing, so its outline stays smooth. Of %1 × %1 pixels, this many are in one picture only.</source>
        <translation>凹凸映射不移动任何点，所以轮廓依然光滑。在 %1 × %1 个像素中，有这么多只被其中一幅图覆盖。</translation>
    </message>
    <message>
        <source>displaced</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>bumped</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Inner level n</source>
        <translation>内部级别 n</translation>
    </message>
    <message>
        <source>map</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Cracks open between my patches</source>
        <translation>面片之间出现裂缝</translation>
    </message>
    <message>
        <source>Work out an edge&apos;s level from that edge alone, so that both patches get the same.</source>
        <translation>只根据边本身计算它的细分级别，使两侧面片得到相同的值。</translation>
    </message>
    <message>
        <source>Displacement tears my surface open</source>
        <translation>位移把曲面撕开了</translation>
    </message>
    <message>
        <source>Displace along vertex normals that neighbouring patches share.</source>
        <translation>沿相邻面片共用的顶点法线位移。</translation>
    </message>
    <message>
        <source>Bumps are too low in the middle of a patch</source>
        <translation>面片中部的凸起太低</translation>
    </message>
    <message>
        <source>Normalise the blended normal before displacing along it.</source>
        <translation>先把混合后的法线归一化，再沿它位移。</translation>
    </message>
    <message>
        <source>The outline is bumpy but the shading is smooth</source>
        <translation>轮廓凹凸不平，明暗却很光滑</translation>
    </message>
    <message>
        <source>Work the normals out again from the displaced surface.</source>
        <translation>根据位移后的曲面重新计算法线。</translation>
    </message>
    <message>
        <source>cut each edge by its level</source>
        <translation>按级别切分每条边</translation>
    </message>
    <message>
        <source>for r = 1 … n/2: lay ring r</source>
        <translation>对 r = 1 … n/2：放第 r 环</translation>
    </message>
    <message>
        <source>join it to ring r − 1</source>
        <translation>把它连到第 r − 1 环</translation>
    </message>
    <message>
        <source>fill the middle, if n is odd</source>
        <translation>若 n 为奇数，填上中心</translation>
    </message>
    <message>
        <source>for each vertex (u, v, w):</source>
        <translation>对每个顶点 (u, v, w)：</translation>
    </message>
    <message>
        <source>N leans away from the slopes of kh along s and t. Bump mapping does only this, at each pixel.</source>
        <translation>N 按 kh 沿 s 和 t 的斜率向下坡方向倾斜。凹凸映射只在每个像素上做这一步。</translation>
    </message>
</context>
</TS>
