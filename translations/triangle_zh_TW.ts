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
        <source>No weights: A, B and C lie on one line.</source>
        <translation>沒有權重：A、B、C 三點共線。</translation>
    </message>
    <message>
        <source>The same code in float:</source>
        <translation>同樣的程式碼用 float 計算：</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>頂點 %1</translation>
    </message>
    <message>
        <source>Point P</source>
        <translation>點 P</translation>
    </message>
    <message>
        <source>The point whose weights are found.</source>
        <translation>要求權重的點。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the steps find the weights.</source>
        <translation>各步驟求權重的方式。</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Cramer</source>
        <translation>克拉瑪</translation>
    </message>
    <message>
        <source>Edge functions</source>
        <translation>邊函數</translation>
    </message>
    <message>
        <source>weights that sum to zero name no point</source>
        <translation>總和為零的權重不對應任何點</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>權重 %1</translation>
    </message>
    <message>
        <source>Moves P; %1 gives way so that the sum stays 1.</source>
        <translation>移動 P；%1 會隨之調整，使總和保持為 1。</translation>
    </message>
    <message>
        <source>Moves P to these weights, scaled to sum to 1.</source>
        <translation>把 P 移到這組權重處，權重會縮放到總和為 1。</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的顏色</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Sub-triangle areas</source>
        <translation>子三角形面積</translation>
    </message>
    <message>
        <source>Signed; a negative piece is hatched.</source>
        <translation>有向面積；為負的部分畫有斜線。</translation>
    </message>
    <message>
        <source>The seven sign regions</source>
        <translation>七個符號區域</translation>
    </message>
    <message>
        <source>Lines of equal weight</source>
        <translation>等權重線</translation>
    </message>
    <message>
        <source>Interpolated colour</source>
        <translation>內插顏色</translation>
    </message>
    <message>
        <source>The colours of A, B and C, as RGB from 0 to 1.</source>
        <translation>A、B、C 的顏色，RGB 各分量取 0 到 1。</translation>
    </message>
    <message>
        <source>Interpolated attribute</source>
        <translation>內插屬性</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Its values at A, B and C.</source>
        <translation>它在 A、B、C 處的值。</translation>
    </message>
    <message>
        <source>Edge function as a field</source>
        <translation>邊函數的場</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Special points</source>
        <translation>特殊點</translation>
    </message>
    <message>
        <source>Midpoints</source>
        <translation>中點</translation>
    </message>
    <message>
        <source>The Euler line</source>
        <translation>歐拉線</translation>
    </message>
    <message>
        <source>Construction lines</source>
        <translation>作圖輔助線</translation>
    </message>
    <message>
        <source>Their circles</source>
        <translation>對應的圓</translation>
    </message>
    <message>
        <source>An affine copy</source>
        <translation>仿射變換後的副本</translation>
    </message>
    <message>
        <source>Shears, stretches, turns and shifts a copy of all four points; null for none.</source>
        <translation>對四個點的副本做錯切、拉伸、旋轉和平移；為 null 時不顯示。</translation>
    </message>
    <message>
        <source>Turn, in degrees</source>
        <translation>旋轉角度</translation>
    </message>
    <message>
        <source>Stretch along x</source>
        <translation>沿 x 拉伸</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>錯切</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Barycentric weights</source>
        <translation>重心座標</translation>
    </message>
    <message>
        <source>Red, green and blue</source>
        <translation>紅、綠、藍</translation>
    </message>
    <message>
        <source>Drag P to a corner, then to an edge. What do the weights do?</source>
        <translation>把 P 拖到頂點，再拖到邊上。權重怎樣變化？</translation>
    </message>
    <message>
        <source>Area ratios</source>
        <translation>面積比</translation>
    </message>
    <message>
        <source>Drag P across an edge. Which weight turns negative?</source>
        <translation>把 P 拖過一條邊。哪個權重變成了負數？</translation>
    </message>
    <message>
        <source>A point outside</source>
        <translation>三角形外的點</translation>
    </message>
    <message>
        <source>The hatched piece counts as negative. Do the three areas still add up?</source>
        <translation>畫斜線的部分算作負面積。三塊面積之和還等於整體嗎？</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule</source>
        <translation>克拉瑪法則</translation>
    </message>
    <message>
        <source>Step from the start. Which areas do the determinants measure?</source>
        <translation>從頭逐步看。這些行列式度量的是哪些面積？</translation>
    </message>
    <message>
        <source>Drag P along one of the lines. Why does its value stay the same?</source>
        <translation>沿著其中一條線拖曳 P。它的值為什麼不變？</translation>
    </message>
    <message>
        <source>Visit every region with P. Why is there none with three minus signs?</source>
        <translation>把 P 拖到每個區域。為什麼沒有三個都是負號的區域？</translation>
    </message>
    <message>
        <source>Slide P parallel to an edge. Which weight does not change?</source>
        <translation>平行於一條邊移動 P。哪個權重不變？</translation>
    </message>
    <message>
        <source>Interpolating an attribute</source>
        <translation>對屬性內插</translation>
    </message>
    <message>
        <source>Can you find a point inside where f is more than 70?</source>
        <translation>你能在三角形內找到 f 大於 70 的點嗎？</translation>
    </message>
    <message>
        <source>The incenter</source>
        <translation>內心</translation>
    </message>
    <message>
        <source>Drop P on I. Why do the areas go with the lengths of the sides?</source>
        <translation>把 P 放到 I 上。為什麼面積與邊長成正比？</translation>
    </message>
    <message>
        <source>Centres and the Euler line</source>
        <translation>各心與歐拉線</translation>
    </message>
    <message>
        <source>Drag C until its angle is obtuse. Which centres leave the triangle?</source>
        <translation>拖曳 C，使它成為鈍角。哪些心離開了三角形？</translation>
    </message>
    <message>
        <source>Affine invariance</source>
        <translation>仿射不變性</translation>
    </message>
    <message>
        <source>Turn, stretch and shear the copy. Can you make its weights differ?</source>
        <translation>旋轉、拉伸、錯切副本。你能讓它的權重變得不同嗎？</translation>
    </message>
    <message>
        <source>A sliver: float beside double</source>
        <translation>狹長三角形：float 與 double</translation>
    </message>
    <message>
        <source>Drag C away from AB. When does float agree with double?</source>
        <translation>把 C 拖離 AB。什麼時候 float 與 double 一致？</translation>
    </message>
    <message>
        <source>Collinear vertices</source>
        <translation>三點共線</translation>
    </message>
    <message>
        <source>Drag C just off the line. How large do the weights become?</source>
        <translation>把 C 稍稍拖離直線。權重會變得多大？</translation>
    </message>
    <message>
        <source>Unsigned areas</source>
        <translation>面積不帶符號</translation>
    </message>
    <message>
        <source>Without signs no weight is ever negative, so every point seems to be inside.</source>
        <translation>沒有符號，權重就永遠不為負，於是每個點看起來都在內部。</translation>
    </message>
    <message>
        <source>Weight given to the wrong vertex</source>
        <translation>權重給錯了頂點</translation>
    </message>
    <message>
        <source>A vertex&apos;s weight belongs to the piece opposite it, not to one beside it.</source>
        <translation>頂點的權重對應它對面的那一塊，而不是旁邊的一塊。</translation>
    </message>
    <message>
        <source>Edge-function signs mixed</source>
        <translation>邊函數符號約定混用</translation>
    </message>
    <message>
        <source>Using one sign convention for the parts and the other for the whole negates the weights.</source>
        <translation>各部分用一種符號約定，整體用另一種，權重就會變號。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>對比</translation>
    </message>
    <message>
        <source>Float beside double</source>
        <translation>float 與 double 對比</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>吸附到網格</translation>
    </message>
    <message>
        <source>Hold Alt to drag freely.</source>
        <translation>按住 Alt 可自由拖曳。</translation>
    </message>
    <message>
        <source>Snap P to special points</source>
        <translation>P 吸附到特殊點</translation>
    </message>
    <message>
        <source>Operations for each further P</source>
        <translation>每多一個 P 所需的運算次數</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>邊函數</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>預存</translation>
    </message>
    <message>
        <source>Weights along y = %1</source>
        <translation>沿 y = %1 的權重</translation>
    </message>
    <message>
        <source>No weights to plot</source>
        <translation>沒有可繪製的權重</translation>
    </message>
    <message>
        <source>add</source>
        <translation>次加減</translation>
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
        <translation>運算量</translation>
    </message>
    <message>
        <source>Work without P is done once for a triangle, and with the weights&apos; gradients stored, no division is left.</source>
        <translation>與 P 無關的運算每個三角形只做一次；再預存權重的梯度，就連除法也不需要了。</translation>
    </message>
    <message>
        <source>from scratch</source>
        <translation>從頭計算</translation>
    </message>
    <message>
        <source>each further P</source>
        <translation>每多一個 P</translation>
    </message>
    <message>
        <source>with gradients</source>
        <translation>預存梯度後</translation>
    </message>
    <message>
        <source>Check: the weights give P back</source>
        <translation>驗算：用權重還原 P</translation>
    </message>
    <message>
        <source>P is the balance point of masses α, β and γ at the vertices.</source>
        <translation>在三個頂點分別放上質量 α、β、γ，平衡點就是 P。</translation>
    </message>
    <message>
        <source>These weights balance at another point, so they are not P&apos;s.</source>
        <translation>這組權重的平衡點在別處，所以它們不是 P 的權重。</translation>
    </message>
    <message>
        <source>not P</source>
        <translation>不是 P</translation>
    </message>
    <message>
        <source>Interpolate an attribute</source>
        <translation>對屬性內插</translation>
    </message>
    <message>
        <source>Depth, temperature or a texture coordinate: whatever the vertices carry is mixed by the same weights.</source>
        <translation>深度、溫度或紋理座標：頂點攜帶的任何量都用同一組權重混合。</translation>
    </message>
    <message>
        <source>Interpolate the colour</source>
        <translation>對顏色內插</translation>
    </message>
    <message>
        <source>Red, green and blue are each mixed by the same three weights.</source>
        <translation>紅、綠、藍三個分量都用同樣的三個權重混合。</translation>
    </message>
    <message>
        <source>Each is half of one end and half of the other; the opposite vertex has weight 0.</source>
        <translation>每個中點都是兩端各佔一半；對面頂點的權重為 0。</translation>
    </message>
    <message>
        <source>The medians meet where the three weights are equal.</source>
        <translation>三條中線交於三個權重相等之處。</translation>
    </message>
    <message>
        <source>The angle bisectors meet here. Each weight goes with the length of the opposite side: a, b or c.</source>
        <translation>三條角平分線交於此點。每個權重與對邊的長度 a、b、c 成正比。</translation>
    </message>
    <message>
        <source>The sides&apos; perpendicular bisectors meet here. At A, k = (B − A)·(C − A), which is negative if the angle is obtuse.</source>
        <translation>三邊的垂直平分線交於此點。在 A 處 k = (B − A)·(C − A)，該角為鈍角時 k 為負。</translation>
    </message>
    <message>
        <source>The altitudes meet here. At A, k = (B − A)·(C − A), which is zero for a right angle.</source>
        <translation>三條高交於此點。在 A 處 k = (B − A)·(C − A)，該角為直角時 k 為零。</translation>
    </message>
    <message>
        <source>Halfway from O to H lies the centre of the circle through the midpoints and the feet of the altitudes.</source>
        <translation>O 與 H 的中點，就是過三邊中點和三個垂足的圓的圓心。</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>三者之和</translation>
    </message>
    <message>
        <source>In every triangle G lies a third of the way from O to H.</source>
        <translation>在任何三角形中，G 都位於從 O 到 H 的三分之一處。</translation>
    </message>
    <message>
        <source>collinear: no weights</source>
        <translation>共線：沒有權重</translation>
    </message>
    <message>
        <source>The same weights after an affine map</source>
        <translation>仿射變換後權重不變</translation>
    </message>
    <message>
        <source>The map scales every area by one factor, which cancels in each ratio.</source>
        <translation>變換把所有面積乘以同一個因子，它在每個比值中都被約去。</translation>
    </message>
    <message>
        <source>A float keeps about 7 digits, and a thin triangle&apos;s area is a small difference of large products.</source>
        <translation>float 只保留約 7 位數字，而狹長三角形的面積是兩個很大的乘積之間很小的差。</translation>
    </message>
    <message>
        <source>Centroid G</source>
        <translation>重心 G</translation>
    </message>
    <message>
        <source>Incenter I</source>
        <translation>內心 I</translation>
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
        <translation>九點圓圓心 N</translation>
    </message>
    <message>
        <source>Two equations, two unknowns</source>
        <translation>兩個方程，兩個未知數</translation>
    </message>
    <message>
        <source>Put α = 1 − β − γ into P = αA + βB + γC: from A, the point P is β steps along AB and γ along AC.</source>
        <translation>把 α = 1 − β − γ 代入 P = αA + βB + γC：從 A 出發，沿 AB 走 β 倍，再沿 AC 走 γ 倍，就到達 P。</translation>
    </message>
    <message>
        <source>There are no weights</source>
        <translation>不存在權重</translation>
    </message>
    <message>
        <source>A, B and C lie on one line. Their mixtures never leave it, and reach each point on it in endless ways.</source>
        <translation>A、B、C 三點共線。它們的組合離不開這條直線，而線上每一點又有無窮多種組合。</translation>
    </message>
    <message>
        <source>cannot divide by zero</source>
        <translation>不能除以零</translation>
    </message>
    <message>
        <source>The nearer P is to %1, the larger this share of the whole.</source>
        <translation>P 越靠近 %1，這一塊在整體中的佔比就越大。</translation>
    </message>
    <message>
        <source>The two have opposite signs, so the weight is negative: P and %1 are on opposite sides of %2.</source>
        <translation>兩者異號，所以權重為負：P 與 %1 分居 %2 的兩側。</translation>
    </message>
    <message>
        <source>P is on the line %2, so %1 has no say in it.</source>
        <translation>P 在直線 %2 上，所以 %1 對它沒有貢獻。</translation>
    </message>
    <message>
        <source>The part is divided by the whole, with whatever mistake has gone into it.</source>
        <translation>部分除以整體，先前的錯誤也隨之帶入。</translation>
    </message>
    <message>
        <source>The weight of %1</source>
        <translation>%1 的權重</translation>
    </message>
    <message>
        <source>The weights sum to 1, so the last needs no determinant.</source>
        <translation>權重之和為 1，所以最後一個不必再算行列式。</translation>
    </message>
    <message>
        <source>Is P inside?</source>
        <translation>P 在內部嗎？</translation>
    </message>
    <message>
        <source>P is inside exactly when no weight is negative. Edges and vertices count.</source>
        <translation>當且僅當沒有權重為負時，P 在內部。邊和頂點也算在內。</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在內部</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>在外部</translation>
    </message>
    <message>
        <source>The area of %1</source>
        <translation>%1 的面積</translation>
    </message>
    <message>
        <source>The system&apos;s determinant</source>
        <translation>方程組的行列式</translation>
    </message>
    <message>
        <source>The determinant for %1</source>
        <translation>%1 對應的行列式</translation>
    </message>
    <message>
        <source>The edge function of %1 at %2</source>
        <translation>%1 的邊函數在 %2 處的值</translation>
    </message>
    <message>
        <source>Its columns are the two sides from A; it is zero only if they are parallel.</source>
        <translation>它的兩行是從 A 出發的兩條邊；只有兩邊平行時才為零。</translation>
    </message>
    <message>
        <source>Half the cross product of two sides, positive when A, B, C run anticlockwise.</source>
        <translation>兩條邊外積的一半；A、B、C 按逆時針排列時為正。</translation>
    </message>
    <message>
        <source>This is twice the signed area of ABC, and every weight is measured against it.</source>
        <translation>這是 ABC 有向面積的兩倍，每個權重都以它為分母。</translation>
    </message>
    <message>
        <source>Mistake: this measures the share of %1, but it will be given to %2.</source>
        <translation>錯誤：這裡度量的是 %1 的份額，卻要把它算給 %2。</translation>
    </message>
    <message>
        <source>Mistake: the two factors are in the other order from the whole&apos;s, which flips the sign.</source>
        <translation>錯誤：兩個因子的順序與整體相反，符號因此翻轉。</translation>
    </message>
    <message>
        <source>Mistake: the absolute value forgets which side of the edge P is on.</source>
        <translation>錯誤：取絕對值後，就不知道 P 在邊的哪一側了。</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule puts P − A in place of the unknown&apos;s own column.</source>
        <translation>克拉瑪法則用 P − A 取代該未知數所在的行。</translation>
    </message>
    <message>
        <source>This is the piece opposite %1. Its area turns negative when P crosses %2.</source>
        <translation>這是 %1 對面的那一塊。P 越過 %2 後，它的面積變為負數。</translation>
    </message>
    <message>
        <source>It is zero on the line %1, and grows in proportion to P&apos;s distance from it.</source>
        <translation>它在直線 %1 上為零，並與 P 到該直線的距離成正比。</translation>
    </message>
    <message>
        <source>stretched %1 times</source>
        <translation>橫向放大 %1 倍</translation>
    </message>
    <message>
        <source>The weights (α, β, γ) of P</source>
        <translation>P 的權重 (α, β, γ)</translation>
    </message>
    <message>
        <source>Write P as αA + βB + γC, where α + β + γ = 1.</source>
        <translation>把 P 寫成 αA + βB + γC，其中 α + β + γ = 1。</translation>
    </message>
    <message>
        <source>Write P as αA + βB + γC, where α + β + γ = 1. The attribute f varies linearly over the plane.</source>
        <translation>把 P 寫成 αA + βB + γC，其中 α + β + γ = 1。屬性 f 在平面上線性變化。</translation>
    </message>
    <message>
        <source>The attribute f at P</source>
        <translation>P 處的屬性 f</translation>
    </message>
    <message>
        <source>The edge function of AB is (B − A) × (P − A), and likewise for BC and CA. Use the three to test whether P lies in the triangle.</source>
        <translation>AB 的邊函數是 (B − A) × (P − A)，BC 和 CA 的類推。用這三個邊函數判斷 P 是否在三角形內。</translation>
    </message>
    <message>
        <source>The edge functions of BC, CA and AB at P</source>
        <translation>BC、CA 和 AB 在 P 處的邊函數</translation>
    </message>
    <message>
        <source>Is P inside the triangle?</source>
        <translation>P 在三角形內嗎？</translation>
    </message>
    <message>
        <source>%1, as (x, y)</source>
        <translation>%1，寫成 (x, y)</translation>
    </message>
    <message>
        <source>Find these centres of the triangle. Its sides have whole lengths.</source>
        <translation>求三角形的下列各心。它的邊長都是整數。</translation>
    </message>
    <message>
        <source>Find these centres of the triangle. They may lie outside it.</source>
        <translation>求三角形的下列各心。它們可能在三角形外。</translation>
    </message>
    <message>
        <source>Inside or outside?</source>
        <translation>在內還是在外？</translation>
    </message>
    <message>
        <source>Points outside my triangle count as inside</source>
        <translation>三角形外的點被判為在內部</translation>
    </message>
    <message>
        <source>Keep the sign of each area, and call a point inside only if no weight is negative.</source>
        <translation>保留每個面積的符號，沒有負權重時點才在內部。</translation>
    </message>
    <message>
        <source>The colours are at the wrong corners</source>
        <translation>顏色跑到了別的角上</translation>
    </message>
    <message>
        <source>Give A the area of PBC, B that of PCA, and C that of PAB.</source>
        <translation>A 取 PBC 的面積，B 取 PCA 的，C 取 PAB 的。</translation>
    </message>
    <message>
        <source>My weights add up to −1, and nothing is inside</source>
        <translation>權重之和為 −1，沒有點在內部</translation>
    </message>
    <message>
        <source>Use one edge function, with one order of vertices, for the parts and the whole.</source>
        <translation>各部分和整體使用同一個邊函數和同一種頂點順序。</translation>
    </message>
</context>
</TS>
