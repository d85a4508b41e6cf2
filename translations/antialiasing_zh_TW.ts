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
        <source>error %1</source>
        <translation>誤差 %1</translation>
    </message>
    <message>
        <source>errors are measured from this</source>
        <translation>誤差以此圖為基準</translation>
    </message>
    <message>
        <source>%1 shadings, %2 bytes</source>
        <translation>著色 %1 次，%2 位元組</translation>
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
        <source>Triangle %1</source>
        <translation>三角形 %1</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>As amounts of light, before sRGB encoding.</source>
        <translation>以光量表示，尚未經 sRGB 編碼。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>圖案</translation>
    </message>
    <message>
        <source>Stripes are painted on one triangle. Spokes are thin triangles of their own.</source>
        <translation>條紋畫在一個三角形上；輻條則各是一個細三角形。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>純色</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>條紋</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>輻條</translation>
    </message>
    <message>
        <source>Stripes or spokes</source>
        <translation>條紋或輻條數</translation>
    </message>
    <message>
        <source>Antialiasing: samples and area</source>
        <translation>反鋸齒：取樣與面積</translation>
    </message>
    <message>
        <source>Antialiasing</source>
        <translation>反鋸齒</translation>
    </message>
    <message>
        <source>A jagged edge</source>
        <translation>鋸齒狀的邊</translation>
    </message>
    <message>
        <source>Drag a vertex slowly. How many shades can an edge pixel take?</source>
        <translation>慢慢拖曳一個頂點。邊上的像素能有幾種深淺？</translation>
    </message>
    <message>
        <source>A nearly level edge</source>
        <translation>接近水平的邊</translation>
    </message>
    <message>
        <source>Switch on “All samples in one row”. Why do four do no better than one?</source>
        <translation>開啟「取樣點排成一橫排」。為什麼四個取樣點並不比一個好？</translation>
    </message>
    <message>
        <source>Thin triangles</source>
        <translation>細三角形</translation>
    </message>
    <message>
        <source>With one sample they fall apart. How many samples keep them whole?</source>
        <translation>只用一個取樣點時它們會斷開。要幾個取樣點才能連成一體？</translation>
    </message>
    <message>
        <source>Moiré</source>
        <translation>摩爾紋</translation>
    </message>
    <message>
        <source>Every spoke is straight. Drag A: where do the curves come from?</source>
        <translation>每根輻條都是直的。拖曳 A：那些曲線從何而來？</translation>
    </message>
    <message>
        <source>MSAA or supersampling?</source>
        <translation>MSAA 還是超取樣？</translation>
    </message>
    <message>
        <source>The left fan is triangles, the right one paint. Which can MSAA smooth?</source>
        <translation>左邊的扇形是三角形，右邊是畫上去的。MSAA 能平滑哪一個？</translation>
    </message>
    <message>
        <source>Intersecting triangles</source>
        <translation>相交的三角形</translation>
    </message>
    <message>
        <source>No edge runs where they cross. Switch on “One depth a pixel”.</source>
        <translation>交線處並沒有邊。開啟「每像素一個深度」。</translation>
    </message>
    <message>
        <source>A shared edge</source>
        <translation>公共邊</translation>
    </message>
    <message>
        <source>Switch on “Coverage as opacity”. Where does the seam come from?</source>
        <translation>開啟「覆蓋率當作不透明度」。接縫從何而來？</translation>
    </message>
    <message>
        <source>Exact area</source>
        <translation>精確面積</translation>
    </message>
    <message>
        <source>Step through the clipping, then find the area by hand.</source>
        <translation>逐步檢視裁剪過程，再手算面積。</translation>
    </message>
    <message>
        <source>All samples in one row</source>
        <translation>取樣點排成一橫排</translation>
    </message>
    <message>
        <source>A nearly level edge passes them all together, and stays jagged.</source>
        <translation>接近水平的邊會同時越過所有采樣點，鋸齒依舊。</translation>
    </message>
    <message>
        <source>One depth a pixel</source>
        <translation>每像素一個深度</translation>
    </message>
    <message>
        <source>Where triangles cut through each other, one of them wins every sample.</source>
        <translation>在三角形互相穿插處，其中一個會贏得全部取樣點。</translation>
    </message>
    <message>
        <source>Averaging sRGB values</source>
        <translation>對 sRGB 值求平均</translation>
    </message>
    <message>
        <source>Encoded values are not amounts of light, so edges and thin lines come out too dark.</source>
        <translation>編碼後的值不是光量，因此邊緣和細線會偏暗。</translation>
    </message>
    <message>
        <source>Coverage as opacity</source>
        <translation>覆蓋率當作不透明度</translation>
    </message>
    <message>
        <source>Blending each triangle by its covered fraction lets the background through shared edges.</source>
        <translation>按覆蓋率逐個混合三角形，背景會從共用邊漏出來。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>取樣</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The one that is stepped through.</source>
        <translation>逐步講解所用的方法。</translation>
    </message>
    <message>
        <source>One sample</source>
        <translation>單點取樣</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超取樣</translation>
    </message>
    <message>
        <source>Samples a pixel</source>
        <translation>每像素取樣數</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The column and row that are enlarged.</source>
        <translation>被放大的像素的 x 與 y。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Selected triangle</source>
        <translation>所選三角形</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>All four methods</source>
        <translation>並列四種方法</translation>
    </message>
    <message>
        <source>True edges</source>
        <translation>真實的邊</translation>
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
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>%1: the depth %2 is out of range; it must be from 0 to 1</source>
        <translation>%1：深度 %2 超出範圍，必須在 0 到 1 之間</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>Pixel (%1, %2), enlarged</source>
        <translation>像素 (%1, %2) 放大圖</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>合成結果</translation>
    </message>
    <message>
        <source>Error, against samples a pixel</source>
        <translation>誤差隨每像素取樣數的變化</translation>
    </message>
    <message>
        <source>Supersampling %1×</source>
        <translation>超取樣 %1×</translation>
    </message>
    <message>
        <source>No two samples share a row or a column. Each keeps a colour and a depth of its own, cleared to the background and 1.</source>
        <translation>任意兩個取樣點都不同行、不同列。每個取樣點各存一份顏色和深度，初值為背景色和 1。</translation>
    </message>
    <message>
        <source>The centre decides for the whole pixel. It keeps one colour and one depth.</source>
        <translation>中心點決定整個像素，只儲存一份顏色和深度。</translation>
    </message>
    <message>
        <source>Mistake: the samples lie in one row, so a level edge crosses them all at once.</source>
        <translation>錯誤：取樣點排成一橫排，水平的邊會同時越過它們。</translation>
    </message>
    <message>
        <source>The samples of pixel (%1, %2)</source>
        <translation>像素 (%1, %2) 的取樣點</translation>
    </message>
    <message>
        <source>offsets</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>位元組數</translation>
    </message>
    <message>
        <source>Triangle %1, sample %2: coverage</source>
        <translation>三角形 %1，取樣點 %2：覆蓋</translation>
    </message>
    <message>
        <source>The sample is exactly on an edge, and counts only if that is a top or a left edge.</source>
        <translation>取樣點恰好在邊上，只有該邊是上邊或左邊時才算覆蓋。</translation>
    </message>
    <message>
        <source>The three edge functions are signed to be positive inside, so one negative value puts the sample outside.</source>
        <translation>三個邊函數在內部均取正值，只要有一個為負，取樣點就在外部。</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>覆蓋</translation>
    </message>
    <message>
        <source>Triangle %1, sample %2: depth</source>
        <translation>三角形 %1，取樣點 %2：深度</translation>
    </message>
    <message>
        <source>Mistake: the weights are those of the pixel&apos;s centre, so every sample gets the same depth.</source>
        <translation>錯誤：用的是像素中心的權重，所以每個取樣點的深度都相同。</translation>
    </message>
    <message>
        <source>Depth is found at the sample itself, so each sample keeps whichever triangle is nearest there.</source>
        <translation>深度在取樣點處求出，因此每個取樣點都保留該處最近的三角形。</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮擋</translation>
    </message>
    <message>
        <source>Triangle %1: shade the centre</source>
        <translation>三角形 %1：在中心著色</translation>
    </message>
    <message>
        <source>MSAA shades once for the pixel, and copies that colour to every sample that the triangle won.</source>
        <translation>MSAA 對每個像素只著色一次，再把顏色複製給該三角形贏得的所有采樣點。</translation>
    </message>
    <message>
        <source>Triangle %1, sample %2: shade</source>
        <translation>三角形 %1，取樣點 %2：著色</translation>
    </message>
    <message>
        <source>Supersampling shades every sample where it lies, so it also sees detail inside the triangle.</source>
        <translation>超取樣在每個取樣點處分別著色，因此也能看到三角形內部的細節。</translation>
    </message>
    <message>
        <source>The colour at the centre will fill the whole pixel.</source>
        <translation>中心處的顏色將填滿整個像素。</translation>
    </message>
    <message>
        <source>stripe</source>
        <translation>條紋序號</translation>
    </message>
    <message>
        <source>odd: white</source>
        <translation>奇數：白色</translation>
    </message>
    <message>
        <source>even: coloured</source>
        <translation>偶數：有色</translation>
    </message>
    <message>
        <source>Triangle %1: blend</source>
        <translation>三角形 %1：混合</translation>
    </message>
    <message>
        <source>Mistake: a fraction forgets which samples were covered, so two halves no longer make a whole.</source>
        <translation>錯誤：覆蓋率記不住覆蓋了哪些取樣點，於是兩個一半不再等於整體。</translation>
    </message>
    <message>
        <source>Resolve: average the samples</source>
        <translation>合成：對取樣點求平均</translation>
    </message>
    <message>
        <source>Mistake: these are sRGB values, not amounts of light, so their mean is too dark.</source>
        <translation>錯誤：這些是 sRGB 值而不是光量，所以平均值偏暗。</translation>
    </message>
    <message>
        <source>Each sample stands for an equal part of the pixel, so a colour counts as often as it is held.</source>
        <translation>每個取樣點代表像素中相等的一份，一種顏色出現幾次就計幾次。</translation>
    </message>
    <message>
        <source>The pixel, beside the exact answer</source>
        <translation>像素值與精確答案</translation>
    </message>
    <message>
        <source>Mistake: encoding came before the mean, and should come after it.</source>
        <translation>錯誤：先編碼後平均，順序反了。</translation>
    </message>
    <message>
        <source>Only now is the mean light encoded for the screen. Exact areas show how good the estimate is.</source>
        <translation>到這一步才把平均光量編碼後送往螢幕。與精確面積比較，可知估計的好壞。</translation>
    </message>
    <message>
        <source>by exact area</source>
        <translation>按精確面積</translation>
    </message>
    <message>
        <source>Triangle %1: clip to the pixel</source>
        <translation>三角形 %1：裁剪到像素內</translation>
    </message>
    <message>
        <source>Each edge cuts the pixel&apos;s square. The corners that remain, measured from its top left, give the area.</source>
        <translation>用每條邊裁剪像素方格。剩下的頂點從像素左上角量起，由它們可算出面積。</translation>
    </message>
    <message>
        <source>Triangle %1: what stays in view</source>
        <translation>三角形 %1：可見部分</translation>
    </message>
    <message>
        <source>Depth is linear, so another triangle is nearer on one side of a straight line. What it covers there is cut away.</source>
        <translation>深度是線性的，所以另一個三角形只在一條直線的某一側更近。把它在那一側遮住的部分裁掉。</translation>
    </message>
    <message>
        <source>Triangle %1: its colours</source>
        <translation>三角形 %1：顏色</translation>
    </message>
    <message>
        <source>The triangle is plain, so all that shows of it has one colour.</source>
        <translation>三角形是純色的，可見部分只有一種顏色。</translation>
    </message>
    <message>
        <source>The stripes have straight borders too, so the same clipping parts them.</source>
        <translation>條紋的邊界也是直線，用同樣的裁剪即可分開。</translation>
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
        <translation>按面積對顏色加權</translation>
    </message>
    <message>
        <source>The pixel&apos;s area is 1, and the background has whatever no triangle took.</source>
        <translation>像素的面積為 1，未被三角形佔據的部分歸背景。</translation>
    </message>
    <message>
        <source>The exact pixel</source>
        <translation>精確的像素值</translation>
    </message>
    <message>
        <source>This is what more and more samples come close to.</source>
        <translation>取樣點越多，結果就越接近這個值。</translation>
    </message>
    <message>
        <source>Nearly level edges stay jagged</source>
        <translation>接近水平的邊仍有鋸齒</translation>
    </message>
    <message>
        <source>Give each sample a row and a column of its own, as a rotated grid does.</source>
        <translation>像旋轉網格那樣，讓每個取樣點各佔一行一列。</translation>
    </message>
    <message>
        <source>Jagged lines where triangles cross</source>
        <translation>三角形相交處有鋸齒</translation>
    </message>
    <message>
        <source>Store and test a depth for every sample.</source>
        <translation>為每個取樣點儲存並測試深度。</translation>
    </message>
    <message>
        <source>Edges and thin lines are too dark</source>
        <translation>邊緣和細線太暗</translation>
    </message>
    <message>
        <source>Average the samples as linear light, and encode to sRGB afterwards.</source>
        <translation>先在線性光下對取樣點求平均，再編碼為 sRGB。</translation>
    </message>
    <message>
        <source>Faint seams show between my triangles</source>
        <translation>三角形之間透出淡淡的接縫</translation>
    </message>
    <message>
        <source>Record which samples each triangle covers, and average only at the end.</source>
        <translation>記下每個三角形覆蓋了哪些取樣點，最後再求平均。</translation>
    </message>
    <message>
        <source>for each triangle</source>
        <translation>對每個三角形</translation>
    </message>
    <message>
        <source>clip to the pixel</source>
        <translation>裁剪到像素內</translation>
    </message>
    <message>
        <source>cut off what is hidden</source>
        <translation>去掉被遮住的部分</translation>
    </message>
    <message>
        <source>split by colour</source>
        <translation>按顏色分塊</translation>
    </message>
    <message>
        <source>C ← Σ area · colour</source>
        <translation>C ← Σ 面積 · 顏色</translation>
    </message>
    <message>
        <source>clear every c[i], z[i]</source>
        <translation>清空所有 c[i], z[i]</translation>
    </message>
    <message>
        <source>for each sample i</source>
        <translation>對每個取樣點 i</translation>
    </message>
    <message>
        <source>if outside: skip</source>
        <translation>若在外：跳過</translation>
    </message>
    <message>
        <source>if z &lt; z[i]: win</source>
        <translation>若 z &lt; z[i]：勝出</translation>
    </message>
    <message>
        <source>C ← mean of c[i]</source>
        <translation>C ← c[i] 的平均值</translation>
    </message>
</context>
</TS>
