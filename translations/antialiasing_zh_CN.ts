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
        <source>error %1</source>
        <translation>误差 %1</translation>
    </message>
    <message>
        <source>errors are measured from this</source>
        <translation>误差以此图为基准</translation>
    </message>
    <message>
        <source>%1 shadings, %2 bytes</source>
        <translation>着色 %1 次，%2 字节</translation>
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
        <source>Triangle %1</source>
        <translation>三角形 %1</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>As amounts of light, before sRGB encoding.</source>
        <translation>以光量表示，尚未经 sRGB 编码。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Stripes are painted on one triangle. Spokes are thin triangles of their own.</source>
        <translation>条纹画在一个三角形上；辐条则各是一个细三角形。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>辐条</translation>
    </message>
    <message>
        <source>Stripes or spokes</source>
        <translation>条纹或辐条数</translation>
    </message>
    <message>
        <source>Antialiasing: samples and area</source>
        <translation>反走样：采样与面积</translation>
    </message>
    <message>
        <source>Antialiasing</source>
        <translation>反走样</translation>
    </message>
    <message>
        <source>A jagged edge</source>
        <translation>锯齿状的边</translation>
    </message>
    <message>
        <source>Drag a vertex slowly. How many shades can an edge pixel take?</source>
        <translation>慢慢拖动一个顶点。边上的像素能有几种深浅？</translation>
    </message>
    <message>
        <source>A nearly level edge</source>
        <translation>接近水平的边</translation>
    </message>
    <message>
        <source>Switch on “All samples in one row”. Why do four do no better than one?</source>
        <translation>打开“采样点排成一行”。为什么四个采样点并不比一个好？</translation>
    </message>
    <message>
        <source>Thin triangles</source>
        <translation>细三角形</translation>
    </message>
    <message>
        <source>With one sample they fall apart. How many samples keep them whole?</source>
        <translation>只用一个采样点时它们会断开。要几个采样点才能连成一体？</translation>
    </message>
    <message>
        <source>Moiré</source>
        <translation>摩尔纹</translation>
    </message>
    <message>
        <source>Every spoke is straight. Drag A: where do the curves come from?</source>
        <translation>每根辐条都是直的。拖动 A：那些曲线从何而来？</translation>
    </message>
    <message>
        <source>MSAA or supersampling?</source>
        <translation>MSAA 还是超采样？</translation>
    </message>
    <message>
        <source>The left fan is triangles, the right one paint. Which can MSAA smooth?</source>
        <translation>左边的扇形是三角形，右边是画上去的。MSAA 能平滑哪一个？</translation>
    </message>
    <message>
        <source>Intersecting triangles</source>
        <translation>相交的三角形</translation>
    </message>
    <message>
        <source>No edge runs where they cross. Switch on “One depth a pixel”.</source>
        <translation>交线处并没有边。打开“每像素一个深度”。</translation>
    </message>
    <message>
        <source>A shared edge</source>
        <translation>公共边</translation>
    </message>
    <message>
        <source>Switch on “Coverage as opacity”. Where does the seam come from?</source>
        <translation>打开“覆盖率当作不透明度”。接缝从何而来？</translation>
    </message>
    <message>
        <source>Exact area</source>
        <translation>精确面积</translation>
    </message>
    <message>
        <source>Step through the clipping, then find the area by hand.</source>
        <translation>逐步查看裁剪过程，再手算面积。</translation>
    </message>
    <message>
        <source>All samples in one row</source>
        <translation>采样点排成一行</translation>
    </message>
    <message>
        <source>A nearly level edge passes them all together, and stays jagged.</source>
        <translation>接近水平的边会同时越过所有采样点，锯齿依旧。</translation>
    </message>
    <message>
        <source>One depth a pixel</source>
        <translation>每像素一个深度</translation>
    </message>
    <message>
        <source>Where triangles cut through each other, one of them wins every sample.</source>
        <translation>在三角形互相穿插处，其中一个会赢得全部采样点。</translation>
    </message>
    <message>
        <source>Averaging sRGB values</source>
        <translation>对 sRGB 值求平均</translation>
    </message>
    <message>
        <source>Encoded values are not amounts of light, so edges and thin lines come out too dark.</source>
        <translation>编码后的值不是光量，因此边缘和细线会偏暗。</translation>
    </message>
    <message>
        <source>Coverage as opacity</source>
        <translation>覆盖率当作不透明度</translation>
    </message>
    <message>
        <source>Blending each triangle by its covered fraction lets the background through shared edges.</source>
        <translation>按覆盖率逐个混合三角形，背景会从公共边漏出来。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The one that is stepped through.</source>
        <translation>逐步讲解所用的方法。</translation>
    </message>
    <message>
        <source>One sample</source>
        <translation>单点采样</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超采样</translation>
    </message>
    <message>
        <source>Samples a pixel</source>
        <translation>每像素采样数</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The column and row that are enlarged.</source>
        <translation>被放大的像素所在的列和行。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Selected triangle</source>
        <translation>所选三角形</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All four methods</source>
        <translation>并列四种方法</translation>
    </message>
    <message>
        <source>True edges</source>
        <translation>真实的边</translation>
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
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>%1: the depth %2 is out of range; it must be from 0 to 1</source>
        <translation>%1：深度 %2 超出范围，必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Pixel (%1, %2), enlarged</source>
        <translation>像素 (%1, %2) 放大图</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>合成结果</translation>
    </message>
    <message>
        <source>Error, against samples a pixel</source>
        <translation>误差随每像素采样数的变化</translation>
    </message>
    <message>
        <source>Supersampling %1×</source>
        <translation>超采样 %1×</translation>
    </message>
    <message>
        <source>No two samples share a row or a column. Each keeps a colour and a depth of its own, cleared to the background and 1.</source>
        <translation>任意两个采样点都不同行、不同列。每个采样点各存一份颜色和深度，初值为背景色和 1。</translation>
    </message>
    <message>
        <source>The centre decides for the whole pixel. It keeps one colour and one depth.</source>
        <translation>中心点决定整个像素，只保存一份颜色和深度。</translation>
    </message>
    <message>
        <source>Mistake: the samples lie in one row, so a level edge crosses them all at once.</source>
        <translation>错误：采样点排成一行，水平的边会同时越过它们。</translation>
    </message>
    <message>
        <source>The samples of pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 的采样点</translation>
    </message>
    <message>
        <source>offsets</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Triangle %1, sample %2: coverage</source>
        <translation>三角形 %1，采样点 %2：覆盖</translation>
    </message>
    <message>
        <source>The sample is exactly on an edge, and counts only if that is a top or a left edge.</source>
        <translation>采样点恰好在边上，只有该边是上边或左边时才算覆盖。</translation>
    </message>
    <message>
        <source>The three edge functions are signed to be positive inside, so one negative value puts the sample outside.</source>
        <translation>三个边函数在内部均取正值，只要有一个为负，采样点就在外部。</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Triangle %1, sample %2: depth</source>
        <translation>三角形 %1，采样点 %2：深度</translation>
    </message>
    <message>
        <source>Mistake: the weights are those of the pixel&apos;s centre, so every sample gets the same depth.</source>
        <translation>错误：用的是像素中心的权重，所以每个采样点的深度都相同。</translation>
    </message>
    <message>
        <source>Depth is found at the sample itself, so each sample keeps whichever triangle is nearest there.</source>
        <translation>深度在采样点处求出，因此每个采样点都保留该处最近的三角形。</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Triangle %1: shade the centre</source>
        <translation>三角形 %1：在中心着色</translation>
    </message>
    <message>
        <source>MSAA shades once for the pixel, and copies that colour to every sample that the triangle won.</source>
        <translation>MSAA 对每个像素只着色一次，再把颜色复制给该三角形赢得的所有采样点。</translation>
    </message>
    <message>
        <source>Triangle %1, sample %2: shade</source>
        <translation>三角形 %1，采样点 %2：着色</translation>
    </message>
    <message>
        <source>Supersampling shades every sample where it lies, so it also sees detail inside the triangle.</source>
        <translation>超采样在每个采样点处分别着色，因此也能看到三角形内部的细节。</translation>
    </message>
    <message>
        <source>The colour at the centre will fill the whole pixel.</source>
        <translation>中心处的颜色将填满整个像素。</translation>
    </message>
    <message>
        <source>stripe</source>
        <translation>条纹序号</translation>
    </message>
    <message>
        <source>odd: white</source>
        <translation>奇数：白色</translation>
    </message>
    <message>
        <source>even: coloured</source>
        <translation>偶数：有色</translation>
    </message>
    <message>
        <source>Triangle %1: blend</source>
        <translation>三角形 %1：混合</translation>
    </message>
    <message>
        <source>Mistake: a fraction forgets which samples were covered, so two halves no longer make a whole.</source>
        <translation>错误：覆盖率记不住覆盖了哪些采样点，于是两个一半不再等于整体。</translation>
    </message>
    <message>
        <source>Resolve: average the samples</source>
        <translation>合成：对采样点求平均</translation>
    </message>
    <message>
        <source>Mistake: these are sRGB values, not amounts of light, so their mean is too dark.</source>
        <translation>错误：这些是 sRGB 值而不是光量，所以平均值偏暗。</translation>
    </message>
    <message>
        <source>Each sample stands for an equal part of the pixel, so a colour counts as often as it is held.</source>
        <translation>每个采样点代表像素中相等的一份，一种颜色出现几次就计几次。</translation>
    </message>
    <message>
        <source>The pixel, beside the exact answer</source>
        <translation>像素值与精确答案</translation>
    </message>
    <message>
        <source>Mistake: encoding came before the mean, and should come after it.</source>
        <translation>错误：先编码后平均，顺序反了。</translation>
    </message>
    <message>
        <source>Only now is the mean light encoded for the screen. Exact areas show how good the estimate is.</source>
        <translation>到这一步才把平均光量编码后送往屏幕。与精确面积比较，可知估计的好坏。</translation>
    </message>
    <message>
        <source>by exact area</source>
        <translation>按精确面积</translation>
    </message>
    <message>
        <source>Triangle %1: clip to the pixel</source>
        <translation>三角形 %1：裁剪到像素内</translation>
    </message>
    <message>
        <source>Each edge cuts the pixel&apos;s square. The corners that remain, measured from its top left, give the area.</source>
        <translation>用每条边裁剪像素方格。剩下的顶点从像素左上角量起，由它们可算出面积。</translation>
    </message>
    <message>
        <source>Triangle %1: what stays in view</source>
        <translation>三角形 %1：可见部分</translation>
    </message>
    <message>
        <source>Depth is linear, so another triangle is nearer on one side of a straight line. What it covers there is cut away.</source>
        <translation>深度是线性的，所以另一个三角形只在一条直线的某一侧更近。把它在那一侧遮住的部分裁掉。</translation>
    </message>
    <message>
        <source>Triangle %1: its colours</source>
        <translation>三角形 %1：颜色</translation>
    </message>
    <message>
        <source>The triangle is plain, so all that shows of it has one colour.</source>
        <translation>三角形是纯色的，可见部分只有一种颜色。</translation>
    </message>
    <message>
        <source>The stripes have straight borders too, so the same clipping parts them.</source>
        <translation>条纹的边界也是直线，用同样的裁剪即可分开。</translation>
    </message>
    <message>
        <source>coloured</source>
        <translation>有色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Weigh each colour by its area</source>
        <translation>按面积对颜色加权</translation>
    </message>
    <message>
        <source>The pixel&apos;s area is 1, and the background has whatever no triangle took.</source>
        <translation>像素的面积为 1，未被三角形占据的部分归背景。</translation>
    </message>
    <message>
        <source>The exact pixel</source>
        <translation>精确的像素值</translation>
    </message>
    <message>
        <source>This is what more and more samples come close to.</source>
        <translation>采样点越多，结果就越接近这个值。</translation>
    </message>
    <message>
        <source>Nearly level edges stay jagged</source>
        <translation>接近水平的边仍有锯齿</translation>
    </message>
    <message>
        <source>Give each sample a row and a column of its own, as a rotated grid does.</source>
        <translation>像旋转网格那样，让每个采样点各占一行一列。</translation>
    </message>
    <message>
        <source>Jagged lines where triangles cross</source>
        <translation>三角形相交处有锯齿</translation>
    </message>
    <message>
        <source>Store and test a depth for every sample.</source>
        <translation>为每个采样点保存并测试深度。</translation>
    </message>
    <message>
        <source>Edges and thin lines are too dark</source>
        <translation>边缘和细线太暗</translation>
    </message>
    <message>
        <source>Average the samples as linear light, and encode to sRGB afterwards.</source>
        <translation>先在线性光下对采样点求平均，再编码为 sRGB。</translation>
    </message>
    <message>
        <source>Faint seams show between my triangles</source>
        <translation>三角形之间透出淡淡的接缝</translation>
    </message>
    <message>
        <source>Record which samples each triangle covers, and average only at the end.</source>
        <translation>记下每个三角形覆盖了哪些采样点，最后再求平均。</translation>
    </message>
    <message>
        <source>for each triangle</source>
        <translation>对每个三角形</translation>
    </message>
    <message>
        <source>clip to the pixel</source>
        <translation>裁剪到像素内</translation>
    </message>
    <message>
        <source>cut off what is hidden</source>
        <translation>去掉被遮住的部分</translation>
    </message>
    <message>
        <source>split by colour</source>
        <translation>按颜色分块</translation>
    </message>
    <message>
        <source>C ← Σ area · colour</source>
        <translation>C ← Σ 面积 · 颜色</translation>
    </message>
    <message>
        <source>clear every c[i], z[i]</source>
        <translation>清空所有 c[i], z[i]</translation>
    </message>
    <message>
        <source>for each sample i</source>
        <translation>对每个采样点 i</translation>
    </message>
    <message>
        <source>if outside: skip</source>
        <translation>若在外：跳过</translation>
    </message>
    <message>
        <source>if z &lt; z[i]: win</source>
        <translation>若 z &lt; z[i]：胜出</translation>
    </message>
    <message>
        <source>C ← mean of c[i]</source>
        <translation>C ← c[i] 的平均值</translation>
    </message>
</context>
</TS>
