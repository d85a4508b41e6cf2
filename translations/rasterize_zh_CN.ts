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
        <source>Colour buffer (red: covered twice)</source>
        <translation>颜色缓冲（红色：重复覆盖）</translation>
    </message>
    <message>
        <source>Colour buffer (red: missed)</source>
        <translation>颜色缓冲（红色：遗漏）</translation>
    </message>
    <message>
        <source>Colour buffer and edge function %1</source>
        <translation>颜色缓冲与边函数 %1</translation>
    </message>
    <message>
        <source>Colour buffer and times covered</source>
        <translation>颜色缓冲与覆盖次数</translation>
    </message>
    <message>
        <source>Colour buffer</source>
        <translation>颜色缓冲</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲</translation>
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
        <translation>%1：写入 %2</translation>
    </message>
    <message>
        <source>triangle %1 writes %2</source>
        <translation>三角形 %1 写入 %2</translation>
    </message>
    <message>
        <source>%1: fails at %2</source>
        <translation>%1：%2 未通过</translation>
    </message>
    <message>
        <source>triangle %1 fails at %2</source>
        <translation>三角形 %1 的 %2 未通过</translation>
    </message>
    <message>
        <source>cleared to %1</source>
        <translation>清除为 %1</translation>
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
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>x and y in pixels, then the depth z from 0 to 1.</source>
        <translation>x、y 以像素为单位，深度 z 取 0 到 1。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>In drawing order. A vertex is x and y in pixels, then a depth from 0 to 1.</source>
        <translation>按绘制顺序排列。每个顶点是以像素为单位的 x、y，以及 0 到 1 的深度。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the selected triangle.</source>
        <translation>所选三角形的颜色。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>RGB from 0 to 1, in order. Further triangles use a palette.</source>
        <translation>按顺序给出 0 到 1 的 RGB。其余三角形使用调色板。</translation>
    </message>
    <message>
        <source>Selected triangle</source>
        <translation>所选三角形</translation>
    </message>
    <message>
        <source>Its index, from 0.</source>
        <translation>它的索引，从 0 开始。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>像素行</translation>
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
        <translation>两种方法覆盖的像素完全相同。</translation>
    </message>
    <message>
        <source>Edge functions</source>
        <translation>边函数</translation>
    </message>
    <message>
        <source>Scanlines</source>
        <translation>扫描线</translation>
    </message>
    <message>
        <source>The column and row whose history is shown.</source>
        <translation>显示其历史的像素的 x 与 y。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Its width and height, in pixels.</source>
        <translation>宽和高，以像素为单位。</translation>
    </message>
    <message>
        <source>Nearer means</source>
        <translation>“更近”是指</translation>
    </message>
    <message>
        <source>Which end of the depth range is the viewer&apos;s.</source>
        <translation>深度范围的哪一端靠近观察者。</translation>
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
        <translation>显示</translation>
    </message>
    <message>
        <source>Depth values</source>
        <translation>深度值</translation>
    </message>
    <message>
        <source>Where the cells are large enough.</source>
        <translation>格子足够大时显示。</translation>
    </message>
    <message>
        <source>Sample points</source>
        <translation>采样点</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>While its triangle is being drawn.</source>
        <translation>在绘制该三角形期间显示。</translation>
    </message>
    <message>
        <source>Numbers in the colour buffer</source>
        <translation>颜色缓冲中的数字</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Times covered</source>
        <translation>覆盖次数</translation>
    </message>
    <message>
        <source>Edge function %1</source>
        <translation>边函数 %1</translation>
    </message>
    <message>
        <source>Drag shared vertices together</source>
        <translation>一起拖动共享顶点</translation>
    </message>
    <message>
        <source>Rasterize with a Z-buffer</source>
        <translation>用 Z 缓冲光栅化</translation>
    </message>
    <message>
        <source>Rasterize</source>
        <translation>光栅化</translation>
    </message>
    <message>
        <source>≥ on every edge</source>
        <translation>每条边都用 ≥</translation>
    </message>
    <message>
        <source>Both triangles take a sample on their shared edge, so it is drawn twice.</source>
        <translation>两个三角形都取走公共边上的采样点，于是它被画了两次。</translation>
    </message>
    <message>
        <source>&gt; on every edge</source>
        <translation>每条边都用 &gt;</translation>
    </message>
    <message>
        <source>Neither triangle takes a sample on their shared edge, so a crack opens.</source>
        <translation>两个三角形都不取公共边上的采样点，于是出现裂缝。</translation>
    </message>
    <message>
        <source>Sample at the pixel&apos;s corner</source>
        <translation>在像素角点采样</translation>
    </message>
    <message>
        <source>Without the half pixel, the whole picture slips right and down.</source>
        <translation>少了半个像素，整幅图就向右下方偏移。</translation>
    </message>
    <message>
        <source>No depth test</source>
        <translation>不做深度测试</translation>
    </message>
    <message>
        <source>As in painting, the last triangle drawn wins, however far away it is.</source>
        <translation>如同作画，最后画的三角形总在上面，无论它有多远。</translation>
    </message>
    <message>
        <source>Depth cleared to the wrong end</source>
        <translation>深度清除到错误的一端</translation>
    </message>
    <message>
        <source>The buffer starts at the nearest depth, so no fragment can pass.</source>
        <translation>缓冲一开始就是最近的深度，所以没有片元能通过测试。</translation>
    </message>
    <message>
        <source>%1: the depth %2 is out of range; it must be from 0 to 1</source>
        <translation>%1：深度 %2 超出范围，必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>Step to pixel %1</source>
        <translation>步进到像素 %1</translation>
    </message>
    <message>
        <source>A new row begins: each edge function adds its Δy to its value at the start of the row above.</source>
        <translation>新的一行开始：每个边函数在上一行起点的值上加上自己的 Δy。</translation>
    </message>
    <message>
        <source>Edge functions are linear, so one pixel to the right only adds each one&apos;s Δx.</source>
        <translation>边函数是线性的，向右一个像素只需各自加上 Δx。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Is pixel %1 inside?</source>
        <translation>像素 %1 在内部吗？</translation>
    </message>
    <message>
        <source>All three are positive, so the sample is on the inner side of every edge.</source>
        <translation>三个值都为正，所以采样点在每条边的内侧。</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在内部</translation>
    </message>
    <message>
        <source>The top-left rule at pixel %1</source>
        <translation>像素 %1 处的左上规则</translation>
    </message>
    <message>
        <source>The sample lies on an edge. Only top and left edges own theirs, so that neighbours draw it just once.</source>
        <translation>采样点恰在边上。只有上边和左边拥有边上的采样点，这样相邻三角形只画它一次。</translation>
    </message>
    <message>
        <source>The sample lies on an edge and ≥ takes it, as it will for the triangle across that edge.</source>
        <translation>采样点恰在边上，≥ 取走了它；这条边另一侧的三角形也会如此。</translation>
    </message>
    <message>
        <source>The sample lies on an edge and &gt; leaves it, as it will for the triangle across that edge.</source>
        <translation>采样点恰在边上，&gt; 放弃了它；这条边另一侧的三角形也会如此。</translation>
    </message>
    <message>
        <source>The weights at pixel %1</source>
        <translation>像素 %1 处的权重</translation>
    </message>
    <message>
        <source>The three edge functions add up to 2S, and each one&apos;s share is the weight of the opposite vertex.</source>
        <translation>三个边函数之和为 2S，各自所占的比例就是对面顶点的权重。</translation>
    </message>
    <message>
        <source>The depth at pixel %1</source>
        <translation>像素 %1 处的深度</translation>
    </message>
    <message>
        <source>Depth is linear on the screen, so the weights mix the depths of the three vertices.</source>
        <translation>深度在屏幕上是线性的，所以用权重混合三个顶点的深度。</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>With no test the fragment is written, whether or not it is nearer.</source>
        <translation>不做测试时，片元无论是否更近都会写入。</translation>
    </message>
    <message>
        <source>The depths are equal and the test is strict, so what came first stays.</source>
        <translation>两个深度相等，而测试是严格不等式，所以先来的保留。</translation>
    </message>
    <message>
        <source>Nothing has been drawn here yet, and the fragment is nearer than the cleared depth.</source>
        <translation>这里还没有画过任何东西，而片元比清除的深度更近。</translation>
    </message>
    <message>
        <source>Nothing has been drawn here, yet the cleared depth is nearer than the fragment.</source>
        <translation>这里没有画过任何东西，清除的深度却比片元更近。</translation>
    </message>
    <message>
        <source>The fragment is nearer than that of triangle %1, so it replaces it.</source>
        <translation>该片元比三角形 %1 的片元更近，所以取代它。</translation>
    </message>
    <message>
        <source>The fragment is farther than that of triangle %1, which hides it.</source>
        <translation>该片元比三角形 %1 的片元更远，被它遮住。</translation>
    </message>
    <message>
        <source>Depth test at pixel %1</source>
        <translation>像素 %1 处的深度测试</translation>
    </message>
    <message>
        <source>Skip pixel %1</source>
        <translation>跳过像素 %1</translation>
    </message>
    <message>
        <source>A negative edge function puts the sample beyond that edge, outside triangle %1.</source>
        <translation>边函数为负，说明采样点在那条边的外侧，不在三角形 %1 内。</translation>
    </message>
    <message>
        <source>The sample lies on an edge of triangle %1 that does not own it.</source>
        <translation>采样点在三角形 %1 的一条边上，而这条边不拥有它。</translation>
    </message>
    <message>
        <source>Discard the fragment at pixel %1</source>
        <translation>丢弃像素 %1 处的片元</translation>
    </message>
    <message>
        <source>Triangle %1 covers this pixel but is not nearer, so both buffers stay as they are.</source>
        <translation>三角形 %1 覆盖此像素，但并不更近，所以两个缓冲都不变。</translation>
    </message>
    <message>
        <source>Write pixel %1</source>
        <translation>写入像素 %1</translation>
    </message>
    <message>
        <source>The pixel takes the colour of triangle %1, and keeps its depth for later fragments to beat.</source>
        <translation>像素取三角形 %1 的颜色，并记下深度，供之后的片元比较。</translation>
    </message>
    <message>
        <source>triangle %1</source>
        <translation>三角形 %1</translation>
    </message>
    <message>
        <source>Edge functions along row %1</source>
        <translation>第 %1 行上的边函数</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 行上的深度</translation>
    </message>
    <message>
        <source>Two crossing triangles</source>
        <translation>两个相交的三角形</translation>
    </message>
    <message>
        <source>Click any pixel to jump to the step that decides it.</source>
        <translation>单击任一像素，跳到决定它的那一步。</translation>
    </message>
    <message>
        <source>Edge functions on the grid</source>
        <translation>网格上的边函数</translation>
    </message>
    <message>
        <source>Read along a row, then down a column. By how much do the numbers change?</source>
        <translation>先横着读，再竖着读。数字每次变化多少？</translation>
    </message>
    <message>
        <source>A shared edge</source>
        <translation>公共边</translation>
    </message>
    <message>
        <source>Five samples lie on the diagonal. Who gets them? Try ≥ and &gt; on every edge.</source>
        <translation>对角线上有五个采样点，它们归谁？试试每条边都用 ≥ 或 &gt;。</translation>
    </message>
    <message>
        <source>A shared vertex</source>
        <translation>公共顶点</translation>
    </message>
    <message>
        <source>Eight triangles meet on one sample. Which of them owns it, and why?</source>
        <translation>八个三角形交于一个采样点。它归哪一个？为什么？</translation>
    </message>
    <message>
        <source>Scanline filling</source>
        <translation>扫描线填充</translation>
    </message>
    <message>
        <source>Switch the method. Does any pixel change? Which visits fewer?</source>
        <translation>切换方法。有像素改变吗？哪种方法访问的像素更少？</translation>
    </message>
    <message>
        <source>A cyclic overlap</source>
        <translation>循环遮挡</translation>
    </message>
    <message>
        <source>Switch the depth test off. Can any order paint this picture?</source>
        <translation>关掉深度测试。有哪种顺序能画出这幅图吗？</translation>
    </message>
    <message>
        <source>Reordering changes nothing</source>
        <translation>改变顺序，结果不变</translation>
    </message>
    <message>
        <source>Move a triangle Earlier or Later. What changes, if not the picture?</source>
        <translation>把一个三角形前移或后移。画面不变，那什么变了？</translation>
    </message>
    <message>
        <source>Larger z is nearer</source>
        <translation>z 越大越近</translation>
    </message>
    <message>
        <source>The same triangles, with the other convention. Why does the buffer start at 0?</source>
        <translation>同样的三角形，另一种约定。缓冲为什么从 0 开始？</translation>
    </message>
    <message>
        <source>64 triangles on 128 × 128</source>
        <translation>128 × 128 上的 64 个三角形</translation>
    </message>
    <message>
        <source>Play it by triangle. How many fragments are drawn only to be hidden?</source>
        <translation>按三角形播放。有多少片元画了之后又被遮住？</translation>
    </message>
    <message>
        <source>Row %1 leaves through %2</source>
        <translation>第 %1 行从 %2 穿出</translation>
    </message>
    <message>
        <source>Row %1 enters through %2</source>
        <translation>第 %1 行从 %2 进入</translation>
    </message>
    <message>
        <source>The scanline y = %1 meets the edge a share t of the way from %2 to %3; x and z follow.</source>
        <translation>扫描线 y = %1 与边相交于从 %2 到 %3 的比例 t 处，由此得到 x 和 z。</translation>
    </message>
    <message>
        <source>columns %1 to %2</source>
        <translation>第 %1 至 %2 列</translation>
    </message>
    <message>
        <source>no pixels</source>
        <translation>没有像素</translation>
    </message>
    <message>
        <source>Samples between the crossings are inside. The left end counts and the right does not: the top-left rule.</source>
        <translation>两个交点之间的采样点在内部。含左端而不含右端，这就是左上规则。</translation>
    </message>
    <message>
        <source>Samples between the crossings are inside. By mistake, both ends are treated alike.</source>
        <translation>两个交点之间的采样点在内部。这里错误地把两端同样对待。</translation>
    </message>
    <message>
        <source>The scanline runs along a horizontal edge that does not own its samples.</source>
        <translation>扫描线恰好沿着一条水平边，而这条边不拥有其上的采样点。</translation>
    </message>
    <message>
        <source>The span of row %1</source>
        <translation>第 %1 行的区间</translation>
    </message>
    <message>
        <source>Depth changes evenly along the span, and this sample is a share s of the way across.</source>
        <translation>深度沿区间均匀变化，此采样点位于区间的比例 s 处。</translation>
    </message>
    <message>
        <source>Clear the buffers</source>
        <translation>清除缓冲</translation>
    </message>
    <message>
        <source>Every pixel starts at the farthest depth, so that anything nearer can claim it.</source>
        <translation>每个像素都从最远的深度开始，任何更近的东西都能占据它。</translation>
    </message>
    <message>
        <source>Every pixel starts at the nearest depth, by mistake: nothing can be nearer than that.</source>
        <translation>每个像素都错误地从最近的深度开始：没有什么能比它更近。</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Snap triangle %1 to 1/256 pixel</source>
        <translation>把三角形 %1 对齐到 1/256 像素</translation>
    </message>
    <message>
        <source>Snapping moves these vertices a little, so that coverage can be decided exactly, in integers.</source>
        <translation>对齐使这些顶点略微移动，这样就能用整数精确地判定覆盖。</translation>
    </message>
    <message>
        <source>This is 2S, twice the area. It is positive, so A, B, C run clockwise on the screen.</source>
        <translation>这是 2S，即面积的两倍。它为正，所以 A、B、C 在屏幕上按顺时针排列。</translation>
    </message>
    <message>
        <source>It is negative, so A, B, C run counter-clockwise. Both windings are drawn.</source>
        <translation>它为负，所以 A、B、C 按逆时针排列。两种绕向都会绘制。</translation>
    </message>
    <message>
        <source>Its size is 2S, twice the area. It is negative, so each edge is taken backwards, to be positive inside.</source>
        <translation>其绝对值是 2S，即面积的两倍。它为负，所以每条边都反向取，使内部为正。</translation>
    </message>
    <message>
        <source>A, B and C lie on one line, so the triangle has no inside and covers nothing.</source>
        <translation>A、B、C 共线，三角形没有内部，不覆盖任何像素。</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>The area of triangle %1</source>
        <translation>三角形 %1 的面积</translation>
    </message>
    <message>
        <source>The bounding box of triangle %1</source>
        <translation>三角形 %1 的包围盒</translation>
    </message>
    <message>
        <source>No sample of the grid lies between the vertices, so there is nothing to visit.</source>
        <translation>网格上没有采样点位于顶点的范围之内，所以无需访问任何像素。</translation>
    </message>
    <message>
        <source>Only the %1 × %2 pixels of the grid whose samples lie between the vertices can be covered.</source>
        <translation>只有采样点位于顶点范围之内的 %1 × %2 个像素才可能被覆盖。</translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>≥ takes it</source>
        <translation>≥ 取走它</translation>
    </message>
    <message>
        <source>&gt; leaves it</source>
        <translation>&gt; 放弃它</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>下边</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>right edge</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>Set up edge %1 of triangle %2</source>
        <translation>初始化三角形 %2 的边 %1</translation>
    </message>
    <message>
        <source>It is worked out once, at the box&apos;s first sample P. After that, a move only adds a constant.</source>
        <translation>只在包围盒的第一个采样点 P 处计算一次。此后每次移动只需加一个常数。</translation>
    </message>
    <message>
        <source>clear depth to %1</source>
        <translation>把深度清除为 %1</translation>
    </message>
    <message>
        <source>for each triangle</source>
        <translation>对每个三角形</translation>
    </message>
    <message>
        <source>snap; find area and box</source>
        <translation>对齐；求面积与包围盒</translation>
    </message>
    <message>
        <source>set up the edge functions</source>
        <translation>初始化边函数</translation>
    </message>
    <message>
        <source>for each pixel in the box</source>
        <translation>对盒内每个像素</translation>
    </message>
    <message>
        <source>step the edge functions</source>
        <translation>步进边函数</translation>
    </message>
    <message>
        <source>if outside: continue</source>
        <translation>若在外部：跳过</translation>
    </message>
    <message>
        <source>for each row in the box</source>
        <translation>对盒内每一行</translation>
    </message>
    <message>
        <source>cross the left edge</source>
        <translation>与左边求交</translation>
    </message>
    <message>
        <source>cross the right edge</source>
        <translation>与右边求交</translation>
    </message>
    <message>
        <source>for each pixel between</source>
        <translation>对其间每个像素</translation>
    </message>
    <message>
        <source>with no test:</source>
        <translation>不做测试：</translation>
    </message>
    <message>
        <source>if z %1 depth[x, y]</source>
        <translation>若 z %1 depth[x, y]</translation>
    </message>
    <message>
        <source>write depth and colour</source>
        <translation>写入深度与颜色</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Row %1 of triangle %2 is done</source>
        <translation>三角形 %2 的第 %1 行完成</translation>
    </message>
    <message>
        <source>The triangle covers no sample of this row.</source>
        <translation>三角形没有覆盖这一行的任何采样点。</translation>
    </message>
    <message>
        <source>A triangle is convex, so it covers one unbroken run of the row; the depth test decides how much of it shows.</source>
        <translation>三角形是凸的，所以覆盖的是连续的一段；其中多少可见由深度测试决定。</translation>
    </message>
    <message>
        <source>Its area is %1 square pixels, and it covers %2 samples of the grid. It is not needed again.</source>
        <translation>它的面积是 %1 平方像素，覆盖网格上的 %2 个采样点。此后不再需要它。</translation>
    </message>
    <message>
        <source>Triangle %1 is done</source>
        <translation>三角形 %1 完成</translation>
    </message>
    <message>
        <source>Each pixel shows the nearest triangle that covers it, though the triangles were never sorted.</source>
        <translation>每个像素显示覆盖它的最近的三角形，而三角形从未排序。</translation>
    </message>
    <message>
        <source>There are no triangles, so the buffers stay as they were cleared.</source>
        <translation>没有三角形，所以缓冲保持清除后的样子。</translation>
    </message>
    <message>
        <source>With no depth test, each pixel shows the last triangle that covers it.</source>
        <translation>不做深度测试时，每个像素显示最后覆盖它的三角形。</translation>
    </message>
    <message>
        <source>No fragment is nearer than the nearest depth, so nothing was drawn.</source>
        <translation>没有片元比最近的深度更近，所以什么也没画。</translation>
    </message>
    <message>
        <source>Pixels on shared edges that were covered more than once: %1.</source>
        <translation>公共边上被重复覆盖的像素：%1 个。</translation>
    </message>
    <message>
        <source>Pixels on shared edges that both sides missed: %1.</source>
        <translation>公共边上两侧都遗漏的像素：%1 个。</translation>
    </message>
    <message>
        <source>Each pixel shows what is at its top left corner, so the picture sits half a pixel off its outline.</source>
        <translation>每个像素显示的是其左上角处的内容，所以画面与轮廓错开半个像素。</translation>
    </message>
    <message>
        <source>The picture is finished</source>
        <translation>画面完成</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>overwritten</source>
        <translation>被改写</translation>
    </message>
    <message>
        <source>Open this pixel&apos;s weights</source>
        <translation>查看此像素的权重</translation>
    </message>
    <message>
        <source>A vertex is x and y in pixels, already snapped to 1/256, and then z. Draw the triangles in order, whichever way they wind.</source>
        <translation>顶点依次为以像素计、已对齐到 1/256 的 x 和 y，以及 z。无论绕向如何，都按顺序绘制三角形。</translation>
    </message>
    <message>
        <source>z is linear on the screen. The depth buffer starts at clear_depth, and a fragment is written only if it is strictly nearer.</source>
        <translation>z 在屏幕上是线性的。深度缓冲的初值为 clear_depth，片元严格更近时才写入。</translation>
    </message>
    <message>
        <source>x runs right and y down. Pixel (i, j) is covered if its sample (i + ½, j + ½) is inside the triangle. A sample on the outline counts only if each edge that it lies on is a left edge, or a horizontal top edge. Draw on the grid, and count.</source>
        <translation>x 向右，y 向下。若采样点 (i + ½, j + ½) 在三角形内，则像素 (i, j) 被覆盖。落在边界上的采样点，只有当它所在的每条边都是左边或水平的上边时才算。请在网格上作图并计数。</translation>
    </message>
    <message>
        <source>How many pixels %1 covers in each of rows 0 to 4</source>
        <translation>%1 在第 0 至 4 行中每行覆盖的像素数</translation>
    </message>
    <message>
        <source>The triangles are drawn in order with a Z-buffer. A vertex is (x, y, z), in pixels with y down, and z varies linearly on the screen. Pixel (i, j) is sampled at (i + ½, j + ½). %1</source>
        <translation>用 Z 缓冲按顺序绘制这些三角形。顶点为 (x, y, z)，以像素为单位，y 向下；z 在屏幕上线性变化。像素 (i, j) 在 (i + ½, j + ½) 处采样。%1</translation>
    </message>
    <message>
        <source>Larger z is nearer, and the buffer starts at 0.</source>
        <translation>z 越大越近，缓冲区初值为 0。</translation>
    </message>
    <message>
        <source>Smaller z is nearer, and the buffer starts at 1.</source>
        <translation>z 越小越近，缓冲区初值为 1。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The depth of each triangle at the pixel, in order</source>
        <translation>各三角形在该像素处的深度（按顺序）</translation>
    </message>
    <message>
        <source>What does the pixel show in the end?</source>
        <translation>该像素最终显示什么？</translation>
    </message>
    <message>
        <source>How many of the triangles pass the depth test there?</source>
        <translation>有几个三角形在该处通过深度测试？</translation>
    </message>
    <message>
        <source>Which pixels are covered?</source>
        <translation>哪些像素被覆盖？</translation>
    </message>
    <message>
        <source>The depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Shared edges are drawn twice</source>
        <translation>公共边被画了两次</translation>
    </message>
    <message>
        <source>Use the top-left rule: a sample on an edge counts only for a top or a left edge.</source>
        <translation>使用左上规则：边上的采样点只有在上边或左边上才算数。</translation>
    </message>
    <message>
        <source>Cracks and holes between my triangles</source>
        <translation>三角形之间有裂缝和空洞</translation>
    </message>
    <message>
        <source>My picture is half a pixel off</source>
        <translation>图像偏了半个像素</translation>
    </message>
    <message>
        <source>Sample each pixel at its centre, (x + ½, y + ½).</source>
        <translation>在像素中心 (x + ½, y + ½) 处采样。</translation>
    </message>
    <message>
        <source>The last triangle covers all the others</source>
        <translation>最后画的三角形盖住了其他三角形</translation>
    </message>
    <message>
        <source>Keep a depth for each pixel, and test every fragment against it.</source>
        <translation>为每个像素保存深度，并用它测试每个片元。</translation>
    </message>
    <message>
        <source>Nothing is drawn: my screen is blank</source>
        <translation>什么也没画出来，屏幕一片空白</translation>
    </message>
    <message>
        <source>Clear the depth buffer to the farthest depth.</source>
        <translation>把深度缓冲清为最远的深度。</translation>
    </message>
</context>
</TS>
