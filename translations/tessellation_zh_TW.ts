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
        <source>Displacement: the vertices move</source>
        <translation>位移：頂點真的移動</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Bump mapping: only the normals turn</source>
        <translation>凹凸映射：只有法線偏轉</translation>
    </message>
    <message>
        <source>The domain (u, v, w); triangles: %1</source>
        <translation>參數域 (u, v, w)；三角形：%1</translation>
    </message>
    <message>
        <source>The domain (u, v, w)</source>
        <translation>參數域 (u, v, w)</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有級別</translation>
    </message>
    <message>
        <source>Sets every level at once.</source>
        <translation>一次設定全部級別。</translation>
    </message>
    <message>
        <source>Tessellation levels</source>
        <translation>細分級別</translation>
    </message>
    <message>
        <source>Level of the edge %1</source>
        <translation>邊 %1 的級別</translation>
    </message>
    <message>
        <source>Other patches</source>
        <translation>其他面片</translation>
    </message>
    <message>
        <source>Their level, except on an edge that they share with ABC.</source>
        <translation>它們的級別；與 ABC 共用的邊除外。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角點</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>頂點 %1</translation>
    </message>
    <message>
        <source>Normal at %1</source>
        <translation>%1 處的法線</translation>
    </message>
    <message>
        <source>Of any length but zero.</source>
        <translation>長度任意，但不能為零。</translation>
    </message>
    <message>
        <source>The vertex to step</source>
        <translation>要逐步計算的頂點</translation>
    </message>
    <message>
        <source>Its weights u and v; the nearest vertex is taken.</source>
        <translation>它的權重 u 和 v；取最近的頂點。</translation>
    </message>
    <message>
        <source>Tessellation and displacement</source>
        <translation>曲面細分與位移</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>曲面細分</translation>
    </message>
    <message>
        <source>One new vertex</source>
        <translation>一個新頂點</translation>
    </message>
    <message>
        <source>Drag P round the domain, then raise all levels. What is new each time?</source>
        <translation>在參數域中拖曳 P，再提高所有級別。每次多了什麼？</translation>
    </message>
    <message>
        <source>Rings within rings</source>
        <translation>一環套一環</translation>
    </message>
    <message>
        <source>Change the inner level by one. When is the middle a point, and when a triangle?</source>
        <translation>把內部級別加一或減一。中心何時是一個點，何時是一個三角形？</translation>
    </message>
    <message>
        <source>A level for each edge</source>
        <translation>每條邊各有級別</translation>
    </message>
    <message>
        <source>Change one edge&apos;s level. Which triangles change, and which never do?</source>
        <translation>改變一條邊的級別。哪些三角形會變，哪些始終不變？</translation>
    </message>
    <message>
        <source>Two patches, one edge</source>
        <translation>兩個面片，一條邊</translation>
    </message>
    <message>
        <source>Switch on “Unequal edge levels”. Which levels make the crack widest?</source>
        <translation>開啟「邊的級別不一致」。哪些級別使裂縫最寬？</translation>
    </message>
    <message>
        <source>From eight faces to a ball</source>
        <translation>從八個面到一個球</translation>
    </message>
    <message>
        <source>Slide the rounding to 0. Do more triangles alone make anything rounder?</source>
        <translation>把圓化滑到 0。只增加三角形，能讓它變圓嗎？</translation>
    </message>
    <message>
        <source>Displacement or bump mapping</source>
        <translation>位移還是凹凸映射</translation>
    </message>
    <message>
        <source>Both are lit by the same normals. Orbit, and watch the outlines.</source>
        <translation>兩者用同樣的法線計算光照。旋轉視角，觀察輪廓。</translation>
    </message>
    <message>
        <source>Too few vertices for the map</source>
        <translation>頂點太少，跟不上高度圖</translation>
    </message>
    <message>
        <source>The mesh misses most ridges. Raise all levels until the plot&apos;s curves agree.</source>
        <translation>網格漏掉了大部分山脊。提高所有級別，直到圖中兩條曲線吻合。</translation>
    </message>
    <message>
        <source>Level 64</source>
        <translation>級別 64</translation>
    </message>
    <message>
        <source>Three corners and a map become 6,144 triangles. Drag a corner or its normal.</source>
        <translation>三個角點加一張高度圖，變成 6144 個三角形。拖曳角點或它的法線。</translation>
    </message>
    <message>
        <source>Unequal edge levels</source>
        <translation>邊的級別不一致</translation>
    </message>
    <message>
        <source>Each patch divides the shared edge its own way, so the two sides crack apart.</source>
        <translation>兩個面片各按自己的級別劃分公共邊，兩側因此裂開。</translation>
    </message>
    <message>
        <source>Displacing along face normals</source>
        <translation>沿面法線位移</translation>
    </message>
    <message>
        <source>The two copies of an edge move in different directions, even at equal levels.</source>
        <translation>同一條邊的兩份副本朝不同方向移動，即使級別相同也會裂開。</translation>
    </message>
    <message>
        <source>Blended normal not normalised</source>
        <translation>內插法線未正規化</translation>
    </message>
    <message>
        <source>A blend of unit normals is shorter than 1, so the middle of a patch rises too little.</source>
        <translation>單位法線內插後長度小於 1，所以面片中部抬升不足。</translation>
    </message>
    <message>
        <source>Old normals after displacing</source>
        <translation>位移後仍用舊法線</translation>
    </message>
    <message>
        <source>The outline is bumpy, but smooth shading still shows the surface as it was.</source>
        <translation>輪廓已有起伏，平滑著色顯示的卻仍是原來的曲面。</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>高度圖</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Studs</source>
        <translation>圓釘</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Displacement scale</source>
        <translation>位移幅度</translation>
    </message>
    <message>
        <source>How far a height of 1 moves a vertex.</source>
        <translation>高度為 1 時頂點移動的距離。</translation>
    </message>
    <message>
        <source>Map repeats</source>
        <translation>高度圖重複次數</translation>
    </message>
    <message>
        <source>How many times the map fits along BC.</source>
        <translation>高度圖沿 BC 重複多少次。</translation>
    </message>
    <message>
        <source>Rounding ρ</source>
        <translation>圓化 ρ</translation>
    </message>
    <message>
        <source>Phong tessellation, which curves a patch by its normals; 0 leaves it flat.</source>
        <translation>Phong 細分按法線使面片彎曲；為 0 時保持平坦。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Coarse mesh</source>
        <translation>粗網格</translation>
    </message>
    <message>
        <source>One patch</source>
        <translation>一個面片</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>兩個</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>八個</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>著色方式</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>線框</translation>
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
        <translation>並排顯示凹凸映射</translation>
    </message>
    <message>
        <source>Triangles, when all levels are n</source>
        <translation>所有級別為 n 時的三角形數</translation>
    </message>
    <message>
        <source>Offset along %1</source>
        <translation>沿 %1 的偏移</translation>
    </message>
    <message>
        <source>neighbour</source>
        <translation>相鄰面片</translation>
    </message>
    <message>
        <source>P&apos;s side</source>
        <translation>P 所在邊</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Divide the edges</source>
        <translation>劃分三條邊</translation>
    </message>
    <message>
        <source>Each edge is cut into equal segments by a level of its own, so that a neighbour can match it.</source>
        <translation>每條邊按自己的級別等分，這樣相鄰面片才能與它對齊。</translation>
    </message>
    <message>
        <source>With no segments left, ring r is one point: the centre.</source>
        <translation>線段已經用完，第 r 環只剩一個點：中心。</translation>
    </message>
    <message>
        <source>Ring r lies inside the last, with two segments fewer on each side.</source>
        <translation>第 r 環位於上一環之內，每邊少兩段。</translation>
    </message>
    <message>
        <source>An inner level of 1 counts as 2 here, since the edges&apos; new vertices need a centre to join.</source>
        <translation>內部級別 1 在這裡按 2 處理，因為邊上的新頂點需要連到一箇中心。</translation>
    </message>
    <message>
        <source>Lay ring %1</source>
        <translation>佈置第 %1 環</translation>
    </message>
    <message>
        <source>Join ring %1 to the one outside</source>
        <translation>把第 %1 環與外環相連</translation>
    </message>
    <message>
        <source>Every segment of the two rings becomes one triangle, with its tip on the other ring.</source>
        <translation>兩環上的每條線段各成為一個三角形，其尖端在另一環上。</translation>
    </message>
    <message>
        <source>Count the triangles</source>
        <translation>數一數三角形</translation>
    </message>
    <message>
        <source>The last ring is itself a triangle. E vertices on the border and I inside always make this many.</source>
        <translation>最後一環本身就是三角形。邊界上 E 個頂點、內部 I 個頂點，總是得到這麼多個。</translation>
    </message>
    <message>
        <source>E vertices on the border and I inside always make this many, however they are joined.</source>
        <translation>邊界上 E 個頂點、內部 I 個頂點，無論怎樣連線，總是得到這麼多個。</translation>
    </message>
    <message>
        <source>The weights of one vertex</source>
        <translation>一個頂點的權重</translation>
    </message>
    <message>
        <source>P lies %1 of %2 segments along %3. Weights are all that the tessellator gives.</source>
        <translation>P 沿 %3 走了 %2 段中的 %1 段。細分器給出的只有權重。</translation>
    </message>
    <message>
        <source>P lies %1 of %2 segments along ring %3. Out of 3n, a ring adds 2 to each weight and a segment moves 3.</source>
        <translation>P 在第 %3 環上，沿邊走了 %2 段中的 %1 段。以 3n 為分母，每進一環各權重加 2，每走一段轉移 3。</translation>
    </message>
    <message>
        <source>Blend the position</source>
        <translation>內插位置</translation>
    </message>
    <message>
        <source>The weights put P on the flat triangle, so more vertices alone add no shape.</source>
        <translation>權重把 P 放在平的三角形上，所以只增加頂點並不會增加形狀。</translation>
    </message>
    <message>
        <source>Round the patch</source>
        <translation>使面片變圓</translation>
    </message>
    <message>
        <source>P is dropped onto each corner&apos;s tangent plane, and moves towards the blend Q of those three points.</source>
        <translation>把 P 投影到每個角點的切平面上，再讓 P 移向這三個點的加權平均 Q。</translation>
    </message>
    <message>
        <source>Blend the normal</source>
        <translation>內插法線</translation>
    </message>
    <message>
        <source>The corners&apos; normals cancel here, so P has no direction to move in.</source>
        <translation>各角點的法線在這裡相互抵消，P 沒有可移動的方向。</translation>
    </message>
    <message>
        <source>The blend is used as it is, though its length is %1.</source>
        <translation>內插結果被直接使用，儘管它的長度是 %1。</translation>
    </message>
    <message>
        <source>The same weights blend the corners&apos; normals. The blend is too short, so it is made a unit vector.</source>
        <translation>用同樣的權重對角點法線內插。結果偏短，所以要化為單位向量。</translation>
    </message>
    <message>
        <source>Find P on the height map</source>
        <translation>在高度圖上找到 P</translation>
    </message>
    <message>
        <source>Each corner has a place (s, t) on the map, and the same weights blend those too.</source>
        <translation>每個角點在高度圖上都有位置 (s, t)，它們也用同樣的權重內插。</translation>
    </message>
    <message>
        <source>Look the height up</source>
        <translation>查詢高度</translation>
    </message>
    <message>
        <source>The four texels round (s, t) hold heights from 0 to 1. The nearer one is, the larger its share.</source>
        <translation>(s, t) 周圍的四個紋素存有 0 到 1 的高度。離得越近，所佔份額越大。</translation>
    </message>
    <message>
        <source>Displace the vertex</source>
        <translation>位移頂點</translation>
    </message>
    <message>
        <source>P moves along its normal by the scaled height. Every other vertex does the same, on its own.</source>
        <translation>P 沿法線移動縮放後的高度。其他頂點也各自獨立地這樣做。</translation>
    </message>
    <message>
        <source>Keep the old normal</source>
        <translation>保留舊法線</translation>
    </message>
    <message>
        <source>The surface has tilted but its normal has not, so the light shows no relief.</source>
        <translation>曲面已經傾斜，法線卻沒有，所以光照顯不出起伏。</translation>
    </message>
    <message>
        <source>Tilt the normal</source>
        <translation>偏轉法線</translation>
    </message>
    <message>
        <source>Each patch works its %1 vertices out alone, and both get the same bits, so no gap can open.</source>
        <translation>每個面片獨立算出自己的 %1 個頂點，結果逐位元相同，所以不會出現縫隙。</translation>
    </message>
    <message>
        <source>One side has %1 vertices and the other %2, with %3 in common. The widest gap is at a vertex.</source>
        <translation>一側有 %1 個頂點，另一側有 %2 個，其中 %3 個重合。最寬的縫隙出現在某個頂點處。</translation>
    </message>
    <message>
        <source>Measure the seam %1</source>
        <translation>測量接縫 %1</translation>
    </message>
    <message>
        <source>watertight</source>
        <translation>嚴絲合縫</translation>
    </message>
    <message>
        <source>cracked</source>
        <translation>有裂縫</translation>
    </message>
    <message>
        <source>Compare the outlines</source>
        <translation>比較輪廓</translation>
    </message>
    <message>
        <source>Bump mapping moves nothing, so its outline stays smooth. Of %1 × %1 pixels, this many are in one picture only.</source>
        <translation>凹凸映射不移動任何點，所以輪廓依然光滑。在 %1 × %1 個像素中，有這麼多隻被其中一幅圖覆蓋。</translation>
    </message>
    <message>
        <source>displaced</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>bumped</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>both</source>
        <translation>兩者</translation>
    </message>
    <message>
        <source>Inner level n</source>
        <translation>內部級別 n</translation>
    </message>
    <message>
        <source>map</source>
        <translation>高度圖</translation>
    </message>
    <message>
        <source>Cracks open between my patches</source>
        <translation>面片之間出現裂縫</translation>
    </message>
    <message>
        <source>Work out an edge&apos;s level from that edge alone, so that both patches get the same.</source>
        <translation>只根據邊本身計算它的細分級別，使兩側面片得到相同的值。</translation>
    </message>
    <message>
        <source>Displacement tears my surface open</source>
        <translation>位移把曲面撕開了</translation>
    </message>
    <message>
        <source>Displace along vertex normals that neighbouring patches share.</source>
        <translation>沿相鄰面片共用的頂點法線位移。</translation>
    </message>
    <message>
        <source>Bumps are too low in the middle of a patch</source>
        <translation>面片中部的凸起太低</translation>
    </message>
    <message>
        <source>Normalise the blended normal before displacing along it.</source>
        <translation>先把混合後的法線正規化，再沿它位移。</translation>
    </message>
    <message>
        <source>The outline is bumpy but the shading is smooth</source>
        <translation>輪廓凹凸不平，明暗卻很光滑</translation>
    </message>
    <message>
        <source>Work the normals out again from the displaced surface.</source>
        <translation>根據位移後的曲面重新計算法線。</translation>
    </message>
    <message>
        <source>cut each edge by its level</source>
        <translation>按級別切分每條邊</translation>
    </message>
    <message>
        <source>for r = 1 … n/2: lay ring r</source>
        <translation>對 r = 1 … n/2：放第 r 環</translation>
    </message>
    <message>
        <source>join it to ring r − 1</source>
        <translation>把它連到第 r − 1 環</translation>
    </message>
    <message>
        <source>fill the middle, if n is odd</source>
        <translation>若 n 為奇數，填上中心</translation>
    </message>
    <message>
        <source>for each vertex (u, v, w):</source>
        <translation>對每個頂點 (u, v, w)：</translation>
    </message>
    <message>
        <source>N leans away from the slopes of kh along s and t. Bump mapping does only this, at each pixel.</source>
        <translation>N 按 kh 沿 s 和 t 的斜率向下坡方向傾斜。凹凸映射只在每個像素上做這一步。</translation>
    </message>
</context>
</TS>
