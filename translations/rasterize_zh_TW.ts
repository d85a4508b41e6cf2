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
        <source>Colour buffer (red: covered twice)</source>
        <translation>顏色緩衝（紅色：重複覆蓋）</translation>
    </message>
    <message>
        <source>Colour buffer (red: missed)</source>
        <translation>顏色緩衝（紅色：遺漏）</translation>
    </message>
    <message>
        <source>Colour buffer and edge function %1</source>
        <translation>顏色緩衝與邊函數 %1</translation>
    </message>
    <message>
        <source>Colour buffer and times covered</source>
        <translation>顏色緩衝與覆蓋次數</translation>
    </message>
    <message>
        <source>Colour buffer</source>
        <translation>顏色緩衝</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度緩衝</translation>
    </message>
    <message>
        <source>%1: outside</source>
        <translation>%1：在外</translation>
    </message>
    <message>
        <source>outside triangle %1</source>
        <translation>在三角形 %1 之外</translation>
    </message>
    <message>
        <source>%1: writes %2</source>
        <translation>%1：寫入 %2</translation>
    </message>
    <message>
        <source>triangle %1 writes %2</source>
        <translation>三角形 %1 寫入 %2</translation>
    </message>
    <message>
        <source>%1: fails at %2</source>
        <translation>%1：%2 未通過</translation>
    </message>
    <message>
        <source>triangle %1 fails at %2</source>
        <translation>三角形 %1 的 %2 未通過</translation>
    </message>
    <message>
        <source>cleared to %1</source>
        <translation>清除為 %1</translation>
    </message>
    <message>
        <source>Pixel (%1, %2):</source>
        <translation>像素 (%1, %2)：</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <translation>三角形 %1</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>頂點 %1</translation>
    </message>
    <message>
        <source>x and y in pixels, then the depth z from 0 to 1.</source>
        <translation>x、y 以像素為單位，深度 z 取 0 到 1。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>In drawing order. A vertex is x and y in pixels, then a depth from 0 to 1.</source>
        <translation>按繪製順序排列。每個頂點是以像素為單位的 x、y，以及 0 到 1 的深度。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>The colour of the selected triangle.</source>
        <translation>所選三角形的顏色。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>RGB from 0 to 1, in order. Further triangles use a palette.</source>
        <translation>按順序給出 0 到 1 的 RGB。其餘三角形使用調色盤。</translation>
    </message>
    <message>
        <source>Selected triangle</source>
        <translation>所選三角形</translation>
    </message>
    <message>
        <source>Its index, from 0.</source>
        <translation>它的索引，從 0 開始。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步長</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>敘述</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>像素列</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Both cover exactly the same pixels.</source>
        <translation>兩種方法覆蓋的像素完全相同。</translation>
    </message>
    <message>
        <source>Edge functions</source>
        <translation>邊函數</translation>
    </message>
    <message>
        <source>Scanlines</source>
        <translation>掃描線</translation>
    </message>
    <message>
        <source>The column and row whose history is shown.</source>
        <translation>顯示其歷史的像素的 x 與 y。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Its width and height, in pixels.</source>
        <translation>寬和高，以像素為單位。</translation>
    </message>
    <message>
        <source>Nearer means</source>
        <translation>「更近」是指</translation>
    </message>
    <message>
        <source>Which end of the depth range is the viewer&apos;s.</source>
        <translation>深度範圍的哪一端靠近觀察者。</translation>
    </message>
    <message>
        <source>Smaller z</source>
        <translation>z 更小</translation>
    </message>
    <message>
        <source>Larger z</source>
        <translation>z 更大</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Depth values</source>
        <translation>深度值</translation>
    </message>
    <message>
        <source>Where the cells are large enough.</source>
        <translation>格子足夠大時顯示。</translation>
    </message>
    <message>
        <source>Sample points</source>
        <translation>取樣點</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>包圍盒</translation>
    </message>
    <message>
        <source>While its triangle is being drawn.</source>
        <translation>在繪製該三角形期間顯示。</translation>
    </message>
    <message>
        <source>Numbers in the colour buffer</source>
        <translation>顏色緩衝中的數字</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Times covered</source>
        <translation>覆蓋次數</translation>
    </message>
    <message>
        <source>Edge function %1</source>
        <translation>邊函數 %1</translation>
    </message>
    <message>
        <source>Drag shared vertices together</source>
        <translation>一起拖曳共享頂點</translation>
    </message>
    <message>
        <source>Rasterize with a Z-buffer</source>
        <translation>用 Z 緩衝光柵化</translation>
    </message>
    <message>
        <source>Rasterize</source>
        <translation>光柵化</translation>
    </message>
    <message>
        <source>≥ on every edge</source>
        <translation>每條邊都用 ≥</translation>
    </message>
    <message>
        <source>Both triangles take a sample on their shared edge, so it is drawn twice.</source>
        <translation>兩個三角形都取走公共邊上的取樣點，於是它被畫了兩次。</translation>
    </message>
    <message>
        <source>&gt; on every edge</source>
        <translation>每條邊都用 &gt;</translation>
    </message>
    <message>
        <source>Neither triangle takes a sample on their shared edge, so a crack opens.</source>
        <translation>兩個三角形都不取公共邊上的取樣點，於是出現裂縫。</translation>
    </message>
    <message>
        <source>Sample at the pixel&apos;s corner</source>
        <translation>在像素角點取樣</translation>
    </message>
    <message>
        <source>Without the half pixel, the whole picture slips right and down.</source>
        <translation>少了半個像素，整幅圖就向右下方偏移。</translation>
    </message>
    <message>
        <source>No depth test</source>
        <translation>不做深度測試</translation>
    </message>
    <message>
        <source>As in painting, the last triangle drawn wins, however far away it is.</source>
        <translation>如同作畫，最後畫的三角形總在上面，無論它有多遠。</translation>
    </message>
    <message>
        <source>Depth cleared to the wrong end</source>
        <translation>深度清除到錯誤的一端</translation>
    </message>
    <message>
        <source>The buffer starts at the nearest depth, so no fragment can pass.</source>
        <translation>緩衝一開始就是最近的深度，所以沒有片元能通過測試。</translation>
    </message>
    <message>
        <source>%1: the depth %2 is out of range; it must be from 0 to 1</source>
        <translation>%1：深度 %2 超出範圍，必須在 0 到 1 之間</translation>
    </message>
    <message>
        <source>Step to pixel %1</source>
        <translation>步進到像素 %1</translation>
    </message>
    <message>
        <source>A new row begins: each edge function adds its Δy to its value at the start of the row above.</source>
        <translation>新的一列開始：每個邊函數在上一列起點的值上加上自己的 Δy。</translation>
    </message>
    <message>
        <source>Edge functions are linear, so one pixel to the right only adds each one&apos;s Δx.</source>
        <translation>邊函數是線性的，向右一個像素只需各自加上 Δx。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Is pixel %1 inside?</source>
        <translation>像素 %1 在內部嗎？</translation>
    </message>
    <message>
        <source>All three are positive, so the sample is on the inner side of every edge.</source>
        <translation>三個值都為正，所以取樣點在每條邊的內側。</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在內部</translation>
    </message>
    <message>
        <source>The top-left rule at pixel %1</source>
        <translation>像素 %1 處的左上規則</translation>
    </message>
    <message>
        <source>The sample lies on an edge. Only top and left edges own theirs, so that neighbours draw it just once.</source>
        <translation>取樣點恰在邊上。只有上邊和左邊擁有邊上的取樣點，這樣相鄰三角形只畫它一次。</translation>
    </message>
    <message>
        <source>The sample lies on an edge and ≥ takes it, as it will for the triangle across that edge.</source>
        <translation>取樣點恰在邊上，≥ 取走了它；這條邊另一側的三角形也會如此。</translation>
    </message>
    <message>
        <source>The sample lies on an edge and &gt; leaves it, as it will for the triangle across that edge.</source>
        <translation>取樣點恰在邊上，&gt; 放棄了它；這條邊另一側的三角形也會如此。</translation>
    </message>
    <message>
        <source>The weights at pixel %1</source>
        <translation>像素 %1 處的權重</translation>
    </message>
    <message>
        <source>The three edge functions add up to 2S, and each one&apos;s share is the weight of the opposite vertex.</source>
        <translation>三個邊函數之和為 2S，各自所佔的比例就是對面頂點的權重。</translation>
    </message>
    <message>
        <source>The depth at pixel %1</source>
        <translation>像素 %1 處的深度</translation>
    </message>
    <message>
        <source>Depth is linear on the screen, so the weights mix the depths of the three vertices.</source>
        <translation>深度在螢幕上是線性的，所以用權重混合三個頂點的深度。</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未測試</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通過</translation>
    </message>
    <message>
        <source>With no test the fragment is written, whether or not it is nearer.</source>
        <translation>不做測試時，片元無論是否更近都會寫入。</translation>
    </message>
    <message>
        <source>The depths are equal and the test is strict, so what came first stays.</source>
        <translation>兩個深度相等，而測試是嚴格不等式，所以先來的保留。</translation>
    </message>
    <message>
        <source>Nothing has been drawn here yet, and the fragment is nearer than the cleared depth.</source>
        <translation>這裡還沒有畫過任何東西，而片元比清除的深度更近。</translation>
    </message>
    <message>
        <source>Nothing has been drawn here, yet the cleared depth is nearer than the fragment.</source>
        <translation>這裡沒有畫過任何東西，清除的深度卻比片元更近。</translation>
    </message>
    <message>
        <source>The fragment is nearer than that of triangle %1, so it replaces it.</source>
        <translation>該片元比三角形 %1 的片元更近，所以取代它。</translation>
    </message>
    <message>
        <source>The fragment is farther than that of triangle %1, which hides it.</source>
        <translation>該片元比三角形 %1 的片元更遠，被它遮住。</translation>
    </message>
    <message>
        <source>Depth test at pixel %1</source>
        <translation>像素 %1 處的深度測試</translation>
    </message>
    <message>
        <source>Skip pixel %1</source>
        <translation>跳過像素 %1</translation>
    </message>
    <message>
        <source>A negative edge function puts the sample beyond that edge, outside triangle %1.</source>
        <translation>邊函數為負，說明取樣點在那條邊的外側，不在三角形 %1 內。</translation>
    </message>
    <message>
        <source>The sample lies on an edge of triangle %1 that does not own it.</source>
        <translation>取樣點在三角形 %1 的一條邊上，而這條邊不擁有它。</translation>
    </message>
    <message>
        <source>Discard the fragment at pixel %1</source>
        <translation>丟棄像素 %1 處的片元</translation>
    </message>
    <message>
        <source>Triangle %1 covers this pixel but is not nearer, so both buffers stay as they are.</source>
        <translation>三角形 %1 覆蓋此像素，但並不更近，所以兩個緩衝都不變。</translation>
    </message>
    <message>
        <source>Write pixel %1</source>
        <translation>寫入像素 %1</translation>
    </message>
    <message>
        <source>The pixel takes the colour of triangle %1, and keeps its depth for later fragments to beat.</source>
        <translation>像素取三角形 %1 的顏色，並記下深度，供之後的片元比較。</translation>
    </message>
    <message>
        <source>triangle %1</source>
        <translation>三角形 %1</translation>
    </message>
    <message>
        <source>Edge functions along row %1</source>
        <translation>第 %1 列上的邊函數</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 列上的深度</translation>
    </message>
    <message>
        <source>Two crossing triangles</source>
        <translation>兩個相交的三角形</translation>
    </message>
    <message>
        <source>Click any pixel to jump to the step that decides it.</source>
        <translation>按一下任一像素，跳到決定它的那一步。</translation>
    </message>
    <message>
        <source>Edge functions on the grid</source>
        <translation>網格上的邊函數</translation>
    </message>
    <message>
        <source>Read along a row, then down a column. By how much do the numbers change?</source>
        <translation>先橫著讀，再豎著讀。數字每次變化多少？</translation>
    </message>
    <message>
        <source>A shared edge</source>
        <translation>公共邊</translation>
    </message>
    <message>
        <source>Five samples lie on the diagonal. Who gets them? Try ≥ and &gt; on every edge.</source>
        <translation>對角線上有五個取樣點，它們歸誰？試試每條邊都用 ≥ 或 &gt;。</translation>
    </message>
    <message>
        <source>A shared vertex</source>
        <translation>公共頂點</translation>
    </message>
    <message>
        <source>Eight triangles meet on one sample. Which of them owns it, and why?</source>
        <translation>八個三角形交於一個取樣點。它歸哪一個？為什麼？</translation>
    </message>
    <message>
        <source>Scanline filling</source>
        <translation>掃描線填充</translation>
    </message>
    <message>
        <source>Switch the method. Does any pixel change? Which visits fewer?</source>
        <translation>切換方法。有像素改變嗎？哪種方法訪問的像素更少？</translation>
    </message>
    <message>
        <source>A cyclic overlap</source>
        <translation>迴圈遮擋</translation>
    </message>
    <message>
        <source>Switch the depth test off. Can any order paint this picture?</source>
        <translation>關掉深度測試。有哪種順序能畫出這幅圖嗎？</translation>
    </message>
    <message>
        <source>Reordering changes nothing</source>
        <translation>改變順序，結果不變</translation>
    </message>
    <message>
        <source>Move a triangle Earlier or Later. What changes, if not the picture?</source>
        <translation>把一個三角形前移或後移。畫面不變，那什麼變了？</translation>
    </message>
    <message>
        <source>Larger z is nearer</source>
        <translation>z 越大越近</translation>
    </message>
    <message>
        <source>The same triangles, with the other convention. Why does the buffer start at 0?</source>
        <translation>同樣的三角形，另一種約定。緩衝為什麼從 0 開始？</translation>
    </message>
    <message>
        <source>64 triangles on 128 × 128</source>
        <translation>128 × 128 上的 64 個三角形</translation>
    </message>
    <message>
        <source>Play it by triangle. How many fragments are drawn only to be hidden?</source>
        <translation>按三角形播放。有多少片元畫了之後又被遮住？</translation>
    </message>
    <message>
        <source>Row %1 leaves through %2</source>
        <translation>第 %1 列從 %2 穿出</translation>
    </message>
    <message>
        <source>Row %1 enters through %2</source>
        <translation>第 %1 列從 %2 進入</translation>
    </message>
    <message>
        <source>The scanline y = %1 meets the edge a share t of the way from %2 to %3; x and z follow.</source>
        <translation>掃描線 y = %1 與邊相交於從 %2 到 %3 的比例 t 處，由此得到 x 和 z。</translation>
    </message>
    <message>
        <source>columns %1 to %2</source>
        <translation>第 %1 至 %2 欄</translation>
    </message>
    <message>
        <source>no pixels</source>
        <translation>沒有像素</translation>
    </message>
    <message>
        <source>Samples between the crossings are inside. The left end counts and the right does not: the top-left rule.</source>
        <translation>兩個交點之間的取樣點在內部。含左端而不含右端，這就是左上規則。</translation>
    </message>
    <message>
        <source>Samples between the crossings are inside. By mistake, both ends are treated alike.</source>
        <translation>兩個交點之間的取樣點在內部。這裡錯誤地把兩端同樣對待。</translation>
    </message>
    <message>
        <source>The scanline runs along a horizontal edge that does not own its samples.</source>
        <translation>掃描線恰好沿著一條水平邊，而這條邊不擁有其上的取樣點。</translation>
    </message>
    <message>
        <source>The span of row %1</source>
        <translation>第 %1 列的區間</translation>
    </message>
    <message>
        <source>Depth changes evenly along the span, and this sample is a share s of the way across.</source>
        <translation>深度沿區間均勻變化，此取樣點位於區間的比例 s 處。</translation>
    </message>
    <message>
        <source>Clear the buffers</source>
        <translation>清除緩衝</translation>
    </message>
    <message>
        <source>Every pixel starts at the farthest depth, so that anything nearer can claim it.</source>
        <translation>每個像素都從最遠的深度開始，任何更近的東西都能佔據它。</translation>
    </message>
    <message>
        <source>Every pixel starts at the nearest depth, by mistake: nothing can be nearer than that.</source>
        <translation>每個像素都錯誤地從最近的深度開始：沒有什麼能比它更近。</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Snap triangle %1 to 1/256 pixel</source>
        <translation>把三角形 %1 對齊到 1/256 像素</translation>
    </message>
    <message>
        <source>Snapping moves these vertices a little, so that coverage can be decided exactly, in integers.</source>
        <translation>對齊使這些頂點略微移動，這樣就能用整數精確地判定覆蓋。</translation>
    </message>
    <message>
        <source>This is 2S, twice the area. It is positive, so A, B, C run clockwise on the screen.</source>
        <translation>這是 2S，即面積的兩倍。它為正，所以 A、B、C 在螢幕上按順時針排列。</translation>
    </message>
    <message>
        <source>It is negative, so A, B, C run counter-clockwise. Both windings are drawn.</source>
        <translation>它為負，所以 A、B、C 按逆時針排列。兩種繞向都會繪製。</translation>
    </message>
    <message>
        <source>Its size is 2S, twice the area. It is negative, so each edge is taken backwards, to be positive inside.</source>
        <translation>其絕對值是 2S，即面積的兩倍。它為負，所以每條邊都反向取，使內部為正。</translation>
    </message>
    <message>
        <source>A, B and C lie on one line, so the triangle has no inside and covers nothing.</source>
        <translation>A、B、C 共線，三角形沒有內部，不覆蓋任何像素。</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>The area of triangle %1</source>
        <translation>三角形 %1 的面積</translation>
    </message>
    <message>
        <source>The bounding box of triangle %1</source>
        <translation>三角形 %1 的包圍盒</translation>
    </message>
    <message>
        <source>No sample of the grid lies between the vertices, so there is nothing to visit.</source>
        <translation>網格上沒有采樣點位於頂點的範圍之內，所以無需訪問任何像素。</translation>
    </message>
    <message>
        <source>Only the %1 × %2 pixels of the grid whose samples lie between the vertices can be covered.</source>
        <translation>只有取樣點位於頂點範圍之內的 %1 × %2 個像素才可能被覆蓋。</translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation>第 %1 至 %2 列</translation>
    </message>
    <message>
        <source>≥ takes it</source>
        <translation>≥ 取走它</translation>
    </message>
    <message>
        <source>&gt; leaves it</source>
        <translation>&gt; 放棄它</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>上邊</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>下邊</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>左邊</translation>
    </message>
    <message>
        <source>right edge</source>
        <translation>右邊</translation>
    </message>
    <message>
        <source>Set up edge %1 of triangle %2</source>
        <translation>初始化三角形 %2 的邊 %1</translation>
    </message>
    <message>
        <source>It is worked out once, at the box&apos;s first sample P. After that, a move only adds a constant.</source>
        <translation>只在包圍盒的第一個取樣點 P 處計算一次。此後每次移動只需加一個常數。</translation>
    </message>
    <message>
        <source>clear depth to %1</source>
        <translation>把深度清除為 %1</translation>
    </message>
    <message>
        <source>for each triangle</source>
        <translation>對每個三角形</translation>
    </message>
    <message>
        <source>snap; find area and box</source>
        <translation>對齊；求面積與包圍盒</translation>
    </message>
    <message>
        <source>set up the edge functions</source>
        <translation>初始化邊函數</translation>
    </message>
    <message>
        <source>for each pixel in the box</source>
        <translation>對盒內每個像素</translation>
    </message>
    <message>
        <source>step the edge functions</source>
        <translation>步進邊函數</translation>
    </message>
    <message>
        <source>if outside: continue</source>
        <translation>若在外部：跳過</translation>
    </message>
    <message>
        <source>for each row in the box</source>
        <translation>對盒內每一列</translation>
    </message>
    <message>
        <source>cross the left edge</source>
        <translation>與左邊求交</translation>
    </message>
    <message>
        <source>cross the right edge</source>
        <translation>與右邊求交</translation>
    </message>
    <message>
        <source>for each pixel between</source>
        <translation>對其間每個像素</translation>
    </message>
    <message>
        <source>with no test:</source>
        <translation>不做測試：</translation>
    </message>
    <message>
        <source>if z %1 depth[x, y]</source>
        <translation>若 z %1 depth[x, y]</translation>
    </message>
    <message>
        <source>write depth and colour</source>
        <translation>寫入深度與顏色</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>訪問</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>覆蓋</translation>
    </message>
    <message>
        <source>written</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮擋</translation>
    </message>
    <message>
        <source>Row %1 of triangle %2 is done</source>
        <translation>三角形 %2 的第 %1 列完成</translation>
    </message>
    <message>
        <source>The triangle covers no sample of this row.</source>
        <translation>三角形沒有覆蓋這一列的任何取樣點。</translation>
    </message>
    <message>
        <source>A triangle is convex, so it covers one unbroken run of the row; the depth test decides how much of it shows.</source>
        <translation>三角形是凸的，所以覆蓋的是連續的一段；其中多少可見由深度測試決定。</translation>
    </message>
    <message>
        <source>Its area is %1 square pixels, and it covers %2 samples of the grid. It is not needed again.</source>
        <translation>它的面積是 %1 平方像素，覆蓋網格上的 %2 個取樣點。此後不再需要它。</translation>
    </message>
    <message>
        <source>Triangle %1 is done</source>
        <translation>三角形 %1 完成</translation>
    </message>
    <message>
        <source>Each pixel shows the nearest triangle that covers it, though the triangles were never sorted.</source>
        <translation>每個像素顯示覆蓋它的最近的三角形，而三角形從未排序。</translation>
    </message>
    <message>
        <source>There are no triangles, so the buffers stay as they were cleared.</source>
        <translation>沒有三角形，所以緩衝保持清除後的樣子。</translation>
    </message>
    <message>
        <source>With no depth test, each pixel shows the last triangle that covers it.</source>
        <translation>不做深度測試時，每個像素顯示最後覆蓋它的三角形。</translation>
    </message>
    <message>
        <source>No fragment is nearer than the nearest depth, so nothing was drawn.</source>
        <translation>沒有片元比最近的深度更近，所以什麼也沒畫。</translation>
    </message>
    <message>
        <source>Pixels on shared edges that were covered more than once: %1.</source>
        <translation>公共邊上被重複覆蓋的像素：%1 個。</translation>
    </message>
    <message>
        <source>Pixels on shared edges that both sides missed: %1.</source>
        <translation>公共邊上兩側都遺漏的像素：%1 個。</translation>
    </message>
    <message>
        <source>Each pixel shows what is at its top left corner, so the picture sits half a pixel off its outline.</source>
        <translation>每個像素顯示的是其左上角處的內容，所以畫面與輪廓錯開半個像素。</translation>
    </message>
    <message>
        <source>The picture is finished</source>
        <translation>畫面完成</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>可見</translation>
    </message>
    <message>
        <source>overwritten</source>
        <translation>被改寫</translation>
    </message>
    <message>
        <source>Open this pixel&apos;s weights</source>
        <translation>檢視此像素的權重</translation>
    </message>
    <message>
        <source>A vertex is x and y in pixels, already snapped to 1/256, and then z. Draw the triangles in order, whichever way they wind.</source>
        <translation>頂點依次為以像素計、已對齊到 1/256 的 x 和 y，以及 z。無論繞向如何，都按順序繪製三角形。</translation>
    </message>
    <message>
        <source>z is linear on the screen. The depth buffer starts at clear_depth, and a fragment is written only if it is strictly nearer.</source>
        <translation>z 在螢幕上是線性的。深度緩衝的初值為 clear_depth，片元嚴格更近時才寫入。</translation>
    </message>
    <message>
        <source>x runs right and y down. Pixel (i, j) is covered if its sample (i + ½, j + ½) is inside the triangle. A sample on the outline counts only if each edge that it lies on is a left edge, or a horizontal top edge. Draw on the grid, and count.</source>
        <translation>x 向右，y 向下。若取樣點 (i + ½, j + ½) 在三角形內，則像素 (i, j) 被覆蓋。落在邊界上的取樣點，只有當它所在的每條邊都是左邊或水平的上邊時才算。請在網格上作圖並計數。</translation>
    </message>
    <message>
        <source>How many pixels %1 covers in each of rows 0 to 4</source>
        <translation>%1 在第 0 至 4 列（橫列）中每列覆蓋的像素數</translation>
    </message>
    <message>
        <source>The triangles are drawn in order with a Z-buffer. A vertex is (x, y, z), in pixels with y down, and z varies linearly on the screen. Pixel (i, j) is sampled at (i + ½, j + ½). %1</source>
        <translation>用 Z 緩衝按順序繪製這些三角形。頂點為 (x, y, z)，以像素為單位，y 向下；z 在螢幕上線性變化。像素 (i, j) 在 (i + ½, j + ½) 處取樣。%1</translation>
    </message>
    <message>
        <source>Larger z is nearer, and the buffer starts at 0.</source>
        <translation>z 越大越近，緩衝區初值為 0。</translation>
    </message>
    <message>
        <source>Smaller z is nearer, and the buffer starts at 1.</source>
        <translation>z 越小越近，緩衝區初值為 1。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The depth of each triangle at the pixel, in order</source>
        <translation>各三角形在該像素處的深度（按順序）</translation>
    </message>
    <message>
        <source>What does the pixel show in the end?</source>
        <translation>該像素最終顯示什麼？</translation>
    </message>
    <message>
        <source>How many of the triangles pass the depth test there?</source>
        <translation>有幾個三角形在該處通過深度測試？</translation>
    </message>
    <message>
        <source>Which pixels are covered?</source>
        <translation>哪些像素被覆蓋？</translation>
    </message>
    <message>
        <source>The depth test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>Shared edges are drawn twice</source>
        <translation>公共邊被畫了兩次</translation>
    </message>
    <message>
        <source>Use the top-left rule: a sample on an edge counts only for a top or a left edge.</source>
        <translation>使用左上規則：邊上的取樣點只有在上邊或左邊上才算數。</translation>
    </message>
    <message>
        <source>Cracks and holes between my triangles</source>
        <translation>三角形之間有裂縫和空洞</translation>
    </message>
    <message>
        <source>My picture is half a pixel off</source>
        <translation>影像偏了半個像素</translation>
    </message>
    <message>
        <source>Sample each pixel at its centre, (x + ½, y + ½).</source>
        <translation>在像素中心 (x + ½, y + ½) 處取樣。</translation>
    </message>
    <message>
        <source>The last triangle covers all the others</source>
        <translation>最後畫的三角形蓋住了其他三角形</translation>
    </message>
    <message>
        <source>Keep a depth for each pixel, and test every fragment against it.</source>
        <translation>為每個像素儲存深度，並用它測試每個片元。</translation>
    </message>
    <message>
        <source>Nothing is drawn: my screen is blank</source>
        <translation>什麼也沒畫出來，螢幕一片空白</translation>
    </message>
    <message>
        <source>Clear the depth buffer to the farthest depth.</source>
        <translation>把深度緩衝清為最遠的深度。</translation>
    </message>
</context>
</TS>
