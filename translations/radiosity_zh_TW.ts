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
        <source>Emission E</source>
        <translation>自發光 E</translation>
    </message>
    <message>
        <source>The light that the surface gives off by itself.</source>
        <translation>表面自身發出的光。</translation>
    </message>
    <message>
        <source>Reflectance ρ</source>
        <translation>反射率 ρ</translation>
    </message>
    <message>
        <source>The share of arriving light that leaves again. It is the material&apos;s kd.</source>
        <translation>入射光中再次離開表面的比例，即材質的 kd。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>One for each object, in their order.</source>
        <translation>每個物體一項，順序與物體相同。</translation>
    </message>
    <message>
        <source>A plane is lit on its front only. A curved shape or a model counts as the box round it.</source>
        <translation>平面只有正面受光。曲面形狀和模型按其包圍盒處理。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>From 0: a plane has one, and a box six.</source>
        <translation>從 0 起：平面有一個面，長方體有六個面。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>From 0 to 1 along the face&apos;s two edges.</source>
        <translation>沿該面的兩條邊，各從 0 到 1。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>面片數</translation>
    </message>
    <message>
        <source>The room is cut into at least this many.</source>
        <translation>房間至少被劃分成這麼多面片。</translation>
    </message>
    <message>
        <source>Hemicube resolution</source>
        <translation>半立方體解析度</translation>
    </message>
    <message>
        <source>Pixels across its top. An odd number is rounded up.</source>
        <translation>頂面每邊的像素數。奇數會向上取為偶數。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>收集法</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>發射法</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>On the patches</source>
        <translation>面片上顯示</translation>
    </message>
    <message>
        <source>Radiosity</source>
        <translation>輻射度</translation>
    </message>
    <message>
        <source>Unshot light</source>
        <translation>未發射的光</translation>
    </message>
    <message>
        <source>Form factors</source>
        <translation>形狀因子</translation>
    </message>
    <message>
        <source>Beside the room</source>
        <translation>房間旁顯示</translation>
    </message>
    <message>
        <source>Hemicube</source>
        <translation>半立方體</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>矩陣</translation>
    </message>
    <message>
        <source>The same room under Phong</source>
        <translation>同一房間的 Phong 光照</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不顯示</translation>
    </message>
    <message>
        <source>Channel in numbers</source>
        <translation>數值所用的色彩通道</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Smooth the patches</source>
        <translation>平滑面片</translation>
    </message>
    <message>
        <source>Averages the patches at each corner, and interpolates between the corners.</source>
        <translation>在每個角點對相鄰面片取平均，再在角點之間內插。</translation>
    </message>
    <message>
        <source>Outline the patches</source>
        <translation>顯示面片輪廓</translation>
    </message>
    <message>
        <source>Mark patches i and j</source>
        <translation>標出面片 i 和 j</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>細節</translation>
    </message>
    <message>
        <source>Energy left unshot</source>
        <translation>剩餘未發射能量</translation>
    </message>
    <message>
        <source>The solver stops at this share of the emitted energy.</source>
        <translation>剩餘能量降到自發光能量的這一比例時停止求解。</translation>
    </message>
    <message>
        <source>Turn each hemicube</source>
        <translation>旋轉各個半立方體</translation>
    </message>
    <message>
        <source>An angle of its own for each patch trades stripes for faint noise.</source>
        <translation>每個面片各轉一個角度，條紋就變成輕微的雜訊。</translation>
    </message>
    <message>
        <source>Guess the unshot light</source>
        <translation>估計未發射的光</translation>
    </message>
    <message>
        <source>Adds it to the picture as an even ambient term, which fades as the solver goes on.</source>
        <translation>把它作為均勻的環境光項加到畫面上，隨著求解逐漸消失。</translation>
    </message>
    <message>
        <source>Patch i</source>
        <translation>面片 i</translation>
    </message>
    <message>
        <source>Patch j</source>
        <translation>面片 j</translation>
    </message>
    <message>
        <source>Phong, for comparison</source>
        <translation>用於對比的 Phong 光照</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Phong, with a point light</source>
        <translation>Phong 光照（點光源）</translation>
    </message>
    <message>
        <source>Cut the room into %1 patches</source>
        <translation>把房間劃分成 %1 個面片</translation>
    </message>
    <message>
        <source>Each patch gets one radiosity B: the light that leaves a unit of its area, alike in all directions. We follow patch i = %1 (%2).</source>
        <translation>每個面片有一個輻射度 B：單位面積上離開的光，各方向相同。我們追蹤面片 i = %1（%2）。</translation>
    </message>
    <message>
        <source>The weight of one pixel</source>
        <translation>一個像素的權重</translation>
    </message>
    <message>
        <source>Every pixel gets the same weight, wherever it lies on the hemicube.</source>
        <translation>不論位於半立方體何處，每個像素的權重都相同。</translation>
    </message>
    <message>
        <source>A pixel counts for less when it is low or far. Dividing by the total of all pixels, which tends to π, makes the weights add up to 1.</source>
        <translation>像素越低、越遠，權重越小。除以所有像素的總和（趨於 π），權重之和便為 1。</translation>
    </message>
    <message>
        <source>The division by π is left out, so the weights add up to π instead of 1.</source>
        <translation>漏掉了除以 π，所以權重之和是 π 而不是 1。</translation>
    </message>
    <message>
        <source>A Z-buffer on each of its five sides keeps the nearest patch at every pixel, so hidden patches get none.</source>
        <translation>五個面各用深度緩衝在每個像素保留最近的面片，被遮擋的面片分不到像素。</translation>
    </message>
    <message>
        <source>There is no depth test: a pixel counts for every patch that lies along it.</source>
        <translation>沒有深度測試：一個像素會計入該方向上的每個面片。</translation>
    </message>
    <message>
        <source>Another object covers all of this patch, so it takes no part.</source>
        <translation>這個面片被另一物體完全蓋住，不參與計算。</translation>
    </message>
    <message>
        <source>Draw the room on patch %1&apos;s hemicube</source>
        <translation>把房間畫到面片 %1 的半立方體上</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素數</translation>
    </message>
    <message>
        <source>%1 of them see a patch, and %2 patches are seen</source>
        <translation>其中 %1 個看到面片，共看到 %2 個面片</translation>
    </message>
    <message>
        <source>The form factor from patch %1 to patch %2</source>
        <translation>從面片 %1 到面片 %2 的形狀因子</translation>
    </message>
    <message>
        <source>No pixel sees j: it is hidden, or slips between the pixels.</source>
        <translation>沒有像素看到 j：它被遮擋了，或落在像素之間。</translation>
    </message>
    <message>
        <source>No pixel sees j, since the two patches do not face each other.</source>
        <translation>沒有像素看到 j，因為這兩個面片並不相對。</translation>
    </message>
    <message>
        <source>The weights of the %1 pixels that see j add up to the share of i&apos;s light that lands on j.</source>
        <translation>看到 j 的 %1 個像素的權重之和，就是 i 的光落到 j 上的比例。</translation>
    </message>
    <message>
        <source>Check it against the definition</source>
        <translation>與定義式對照</translation>
    </message>
    <message>
        <source>The hemicube found %1. This formula takes j for a point in full view, so it agrees when j is small, far and not hidden.</source>
        <translation>半立方體得到 %1。此式把 j 當作完全可見的一個點，所以當 j 小、遠且無遮擋時兩者一致。</translation>
    </message>
    <message>
        <source>A flat patch cannot see itself.</source>
        <translation>平的面片看不到自己。</translation>
    </message>
    <message>
        <source>Object by object, the row says where i&apos;s light goes. All of it lands somewhere, as it must in a closed room.</source>
        <translation>這一列按物體給出 i 的光的去向。光全都落在某處，封閉的房間理應如此。</translation>
    </message>
    <message>
        <source>Object by object, the row says where i&apos;s light goes. The other %1 leaves the room or meets the back of a plane.</source>
        <translation>這一列按物體給出 i 的光的去向。其餘 %1 離開了房間，或照到平面的背面。</translation>
    </message>
    <message>
        <source>More light lands than left the patch, so the room makes energy out of nothing.</source>
        <translation>落下的光比離開面片的還多，房間憑空產生了能量。</translation>
    </message>
    <message>
        <source>above 1</source>
        <translation>大於 1</translation>
    </message>
    <message>
        <source>The sum of row %1</source>
        <translation>第 %1 列之和</translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation>互易關係</translation>
    </message>
    <message>
        <source>Exact form factors make these two equal. Each comes from its own hemicube, so they differ by less as pixels and patches shrink.</source>
        <translation>精確的形狀因子使兩者相等。它們各由自己的半立方體測得，像素和面片越小，差別越小。</translation>
    </message>
    <message>
        <source>Whole objects: %1 → %2</source>
        <translation>整個物體：%1 → %2</translation>
    </message>
    <message>
        <source>Form factors add up over the patches j that receive, and are averaged by area over the patches i that send.</source>
        <translation>形狀因子對接收光的面片 j 求和，對發出光的面片 i 按面積取平均。</translation>
    </message>
    <message>
        <source>The weights ΔF, unfolded</source>
        <translation>展開後的權重 ΔF</translation>
    </message>
    <message>
        <source>What patch %1 sees: its hemicube</source>
        <translation>面片 %1 所見：它的半立方體</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>Radiosity: light between surfaces</source>
        <translation>輻射度：表面之間的光</translation>
    </message>
    <message>
        <source>Occlusion ignored</source>
        <translation>忽略遮擋</translation>
    </message>
    <message>
        <source>A pixel counts for every patch along it, so light passes through the blocks and is counted twice.</source>
        <translation>一個像素計入該方向上的每個面片，於是光穿過方塊，並被重複計算。</translation>
    </message>
    <message>
        <source>Form factors not normalised</source>
        <translation>形狀因子未正規化</translation>
    </message>
    <message>
        <source>Without the division by π a row adds up to 3.14, so every bounce makes energy.</source>
        <translation>不除以 π，一列之和就是 3.14，每次反射都會產生能量。</translation>
    </message>
    <message>
        <source>All pixels weigh the same</source>
        <translation>所有像素權重相同</translation>
    </message>
    <message>
        <source>Without the cosines, light from the horizon counts as much as light from overhead.</source>
        <translation>沒有餘弦項，來自地平線的光與來自正上方的光就同樣重要。</translation>
    </message>
    <message>
        <source>Shooting along the row</source>
        <translation>沿著列發射</translation>
    </message>
    <message>
        <source>Using the shooter&apos;s row for its column forgets the ratio of areas, so a small lamp shines like a whole wall.</source>
        <translation>用發射面片的列代替它的行，就漏掉了面積比，小燈會亮得像一整面牆。</translation>
    </message>
    <message>
        <source>a surface cannot reflect more light than it gets, so kd is at most 1</source>
        <translation>表面反射的光不能多於接收的光，所以 kd 最大為 1</translation>
    </message>
    <message>
        <source>a room needs one visible object</source>
        <translation>房間至少需要一個可見的物體</translation>
    </message>
    <message>
        <source>One equation for each patch</source>
        <translation>每個面片一個方程式</translation>
    </message>
    <message>
        <source>A patch gives off what it emits, and the share ρ of what reaches it. That makes %1 equations in %1 unknowns, for each of red, green and blue.</source>
        <translation>面片發出的光是自發光加上入射光的 ρ 倍。紅、綠、藍各有 %1 個方程式、%1 個未知數。</translation>
    </message>
    <message>
        <source>The equation of patch %1 (%2)</source>
        <translation>面片 %1（%2）的方程式</translation>
    </message>
    <message>
        <source>It gives off what it emits, and the share ρ of what reaches it from the others. These are the numbers for %1.</source>
        <translation>它發出的光是自發光加上來自其他面片的光的 ρ 倍。這裡是%1的數值。</translation>
    </message>
    <message>
        <source>Start with the emitted light</source>
        <translation>從自發光開始</translation>
    </message>
    <message>
        <source>Only what glows by itself has light, and none of that has been passed on: it is all unshot, ΔB.</source>
        <translation>只有自己發光的表面有光，而且都還沒有傳出去：全部是未發射的 ΔB。</translation>
    </message>
    <message>
        <source>Nothing in this room emits, so it stays dark. Give an object an emission E.</source>
        <translation>房間裡沒有東西發光，所以一直是黑的。請給某個物體設定自發光 E。</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Sweep %1: every patch gathers</source>
        <translation>第 %1 輪：每個面片都收集</translation>
    </message>
    <message>
        <source>Patch i adds up the light that its hemicube sees, and so do all the others. That is one more bounce, and leaves %1 of the energy.</source>
        <translation>面片 i 把半立方體看到的光加起來，其他面片也一樣。這相當於多反射一次，能量還剩 %1。</translation>
    </message>
    <message>
        <source>Sweep %1: patch %2 gathers</source>
        <translation>第 %1 輪：面片 %2 收集</translation>
    </message>
    <message>
        <source>Its row of F times the old column B is the light H that arrives, in %1.</source>
        <translation>F 中它的那一列乘以舊的 B，就是到達的光 H（%1）。</translation>
    </message>
    <message>
        <source>Patch i itself has the most unshot energy, and gets none of it back yet. Then %1 is left.</source>
        <translation>面片 i 自己的未發射能量最多，這一次它得不到光。之後還剩 %1。</translation>
    </message>
    <message>
        <source>This patch j has the most unshot energy. All that see it gain, as i does here. Then %1 is left.</source>
        <translation>面片 j 的未發射能量最多。看得到它的面片都得到光，下式以 i 為例。之後還剩 %1。</translation>
    </message>
    <message>
        <source>Shot %1: patch %2 (%3)</source>
        <translation>第 %1 次發射：面片 %2（%3）</translation>
    </message>
    <message>
        <source>%1 shots</source>
        <translation>%1 次發射</translation>
    </message>
    <message>
        <source>%1 sweeps</source>
        <translation>%1 輪收集</translation>
    </message>
    <message>
        <source>Solved after %1</source>
        <translation>經過 %1，求解完成</translation>
    </message>
    <message>
        <source>Patch i&apos;s light is emitted + direct + bounced. Phong&apos;s model has only a constant for the last part.</source>
        <translation>面片 i 的光 = 自發光 + 直接光 + 間接光。Phong 模型只用一個常數代替最後一項。</translation>
    </message>
    <message>
        <source>Given up after %1</source>
        <translation>經過 %1，放棄求解</translation>
    </message>
    <message>
        <source>The unshot energy has grown to %1 of what was emitted, and would grow for ever.</source>
        <translation>未發射的能量已增長到自發光能量的 %1，而且會無限增長。</translation>
    </message>
    <message>
        <source>%1 of the energy is still unshot, since this room absorbs so little of it.</source>
        <translation>仍有 %1 的能量未發射，因為這個房間吸收的光太少。</translation>
    </message>
    <message>
        <source>The matrix F, %1 × %1</source>
        <translation>矩陣 F，%1 × %1</translation>
    </message>
    <message>
        <source>The matrix F, and the light in %1</source>
        <translation>矩陣 F 與各面片的光（%1）</translation>
    </message>
    <message>
        <source>Where patch i&apos;s light goes</source>
        <translation>面片 i 的光的去向</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>散失</translation>
    </message>
    <message>
        <source>A·F both ways, by resolution</source>
        <translation>兩個方向的 A·F 隨解析度的變化</translation>
    </message>
    <message>
        <source>Energy left in %, by shot</source>
        <translation>剩餘能量（%）隨發射次數的變化</translation>
    </message>
    <message>
        <source>Energy left in %, by sweep</source>
        <translation>剩餘能量（%）隨輪數的變化</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>後牆</translation>
    </message>
    <message>
        <source>Right wall</source>
        <translation>右牆</translation>
    </message>
    <message>
        <source>Left wall</source>
        <translation>左牆</translation>
    </message>
    <message>
        <source>Front wall</source>
        <translation>前牆</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>正方形 %1</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>燈</translation>
    </message>
    <message>
        <source>Short block</source>
        <translation>矮方塊</translation>
    </message>
    <message>
        <source>Tall block</source>
        <translation>高方塊</translation>
    </message>
    <message>
        <source>The Cornell box</source>
        <translation>康乃爾盒</translation>
    </message>
    <message>
        <source>Click any surface to see what it sees. Then orbit: nothing is solved again.</source>
        <translation>按一下任一表面，看看它看到了什麼。再轉動視角：不需要重新求解。</translation>
    </message>
    <message>
        <source>One patch&apos;s form factors</source>
        <translation>一個面片的形狀因子</translation>
    </message>
    <message>
        <source>Drag i over the floor. Which patches do the blocks hide from it?</source>
        <translation>在地板上拖曳 i。方塊擋住了哪些面片？</translation>
    </message>
    <message>
        <source>Two parallel squares</source>
        <translation>兩個平行的正方形</translation>
    </message>
    <message>
        <source>At distance 1 the exact form factor is 0.1998. Drag the squares together.</source>
        <translation>距離為 1 時，形狀因子的精確值是 0.1998。把兩個正方形拖近一些。</translation>
    </message>
    <message>
        <source>Two squares at a right angle</source>
        <translation>兩個互相垂直的正方形</translation>
    </message>
    <message>
        <source>The exact form factor is 0.2000. How few patches come within 1 % of it?</source>
        <translation>形狀因子的精確值是 0.2000。最少用多少面片，誤差就能小於 1 %？</translation>
    </message>
    <message>
        <source>Six patches, in numbers</source>
        <translation>六個面片的數值</translation>
    </message>
    <message>
        <source>Step through the first sweep, and check one row of the matrix by hand.</source>
        <translation>逐步查看第一輪，並手算驗證矩陣的一列。</translation>
    </message>
    <message>
        <source>A small lamp, in numbers</source>
        <translation>一盞小燈的數值</translation>
    </message>
    <message>
        <source>Compare the lamp&apos;s row with its column. Which of them does a shot use?</source>
        <translation>比較燈所在的行與列。發射時用的是哪一個？</translation>
    </message>
    <message>
        <source>Gathering: a bounce a sweep</source>
        <translation>收集法：每輪多反射一次</translation>
    </message>
    <message>
        <source>Step back through the sweeps. In which one does the ceiling first get light?</source>
        <translation>逐輪後退。天花板在哪一輪第一次得到光？</translation>
    </message>
    <message>
        <source>Shooting: the brightest first</source>
        <translation>發射法：最亮的先發射</translation>
    </message>
    <message>
        <source>Step through the first shots. Who shoots once the lamp has had its turn?</source>
        <translation>逐步檢視最初幾次發射。燈發射完之後輪到誰？</translation>
    </message>
    <message>
        <source>Colour bleeding, beside Phong</source>
        <translation>顏色滲透，與 Phong 對比</translation>
    </message>
    <message>
        <source>Give the left wall another colour. In which picture do the ceiling and the block change?</source>
        <translation>給左牆換一種顏色。哪幅圖裡的天花板和方塊會跟著變？</translation>
    </message>
    <message>
        <source>A lamp that faces the ceiling</source>
        <translation>朝向天花板的燈</translation>
    </message>
    <message>
        <source>No direct light reaches the floor. Lower the ceiling&apos;s ρ, and watch it.</source>
        <translation>沒有直接光照到地板。降低天花板的 ρ，觀察地板。</translation>
    </message>
    <message>
        <source>A closed room that glows</source>
        <translation>處處發光的封閉房間</translation>
    </message>
    <message>
        <source>Every surface has E = 1 and ρ = 0.5. Predict B, and then look for the block.</source>
        <translation>每個表面都有 E = 1、ρ = 0.5。先預測 B，再找找方塊在哪裡。</translation>
    </message>
    <message>
        <source>Moving a block</source>
        <translation>移動方塊</translation>
    </message>
    <message>
        <source>Drag the block. Why must every hemicube be drawn again?</source>
        <translation>拖曳方塊。為什麼每個半立方體都必須重畫？</translation>
    </message>
    <message>
        <source>Too coarse a hemicube</source>
        <translation>過於粗糙的半立方體</translation>
    </message>
    <message>
        <source>The lamp covers only a few pixels. Raise the resolution until the stripes go.</source>
        <translation>燈只覆蓋幾個像素。提高解析度，直到條紋消失。</translation>
    </message>
    <message>
        <source>red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Form factors from patch %1</source>
        <translation>面片 %1 的形狀因子</translation>
    </message>
    <message>
        <source>Unshot light ΔB, × %1</source>
        <translation>未發射的光 ΔB，× %1</translation>
    </message>
    <message>
        <source>Radiosity B on %1 patches</source>
        <translation>%1 個面片的輻射度 B</translation>
    </message>
    <message>
        <source>Reflectance ρ on %1 patches</source>
        <translation>%1 個面片的反射率 ρ</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>草圖：%1</translation>
    </message>
    <message>
        <source>cut the faces into patches</source>
        <translation>把各個面劃分成面片</translation>
    </message>
    <message>
        <source>for each patch i</source>
        <translation>對每個面片 i</translation>
    </message>
    <message>
        <source>draw the room on its hemicube</source>
        <translation>把房間畫到它的半立方體上</translation>
    </message>
    <message>
        <source>for each pixel, which sees j</source>
        <translation>對每個像素（它看到 j）</translation>
    </message>
    <message>
        <source>while energy is left in ΔB</source>
        <translation>當 ΔB 中還有能量時</translation>
    </message>
    <message>
        <source>j ← the patch with most A·ΔB</source>
        <translation>j ← A·ΔB 最大的面片</translation>
    </message>
    <message>
        <source>ΔF across, against its peak</source>
        <translation>中線上的 ΔF（相對峰值）</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>燈罩</translation>
    </message>
    <message>
        <source>Three flat patches are the walls of a long duct, from which no light escapes. Patch i emits E and reflects the share ρ of what reaches it. F in row i and column j is the share of the light leaving i that lands on j. All the numbers are for red light.</source>
        <translation>三個平面面片圍成一條長管道，沒有光漏出。面片 i 的自發光為 E，並把到達它的光按比例 ρ 反射。F 的元素 (i, j) 是離開 i 的光中落到 j 上的比例。所有數值都針對紅光。</translation>
    </message>
    <message>
        <source>The radiosities (B₁, B₂, B₃)</source>
        <translation>輻射度 (B₁, B₂, B₃)</translation>
    </message>
    <message>
        <source>%1 Find the rest of F from the areas A.</source>
        <translation>%1請由面積 A 求出 F 的其餘元素。</translation>
    </message>
    <message>
        <source>The form factors (F₂₁, F₃₁, F₃₂)</source>
        <translation>形狀因子 (F₂₁, F₃₁, F₃₂)</translation>
    </message>
    <message>
        <source>Radiosity of three patches</source>
        <translation>三個面片的輻射度</translation>
    </message>
    <message>
        <source>From patch %1</source>
        <translation>從面片 %1 出發</translation>
    </message>
    <message>
        <source>Type the form factors</source>
        <translation>輸入形狀因子</translation>
    </message>
    <message>
        <source>The rows of F, for a room of three planes. Null measures them with hemicubes.</source>
        <translation>F 的各列，用於由三個平面組成的房間。為 null 時用半立方體測量。</translation>
    </message>
    <message>
        <source>Reciprocity of patches %1 and %2</source>
        <translation>面片 %1 與 %2 的互易關係</translation>
    </message>
    <message>
        <source>True form factors make these two equal, and in a closed room each row adds up to 1. So a few of them give the rest.</source>
        <translation>真實的形狀因子使這兩者相等；在封閉房間中，每個面片的形狀因子之和為 1。所以知道幾個就能求出其餘的。</translation>
    </message>
    <message>
        <source>they can be typed only for a room of three planes</source>
        <translation>只有由三個平面組成的房間才能輸入形狀因子</translation>
    </message>
    <message>
        <source>a flat patch cannot see itself, so its own entry must be 0</source>
        <translation>平面面片看不到自己，所以它對自己的那一項必須為 0</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>牆 %1</translation>
    </message>
    <message>
        <source>Three patches, with typed form factors</source>
        <translation>三個面片，形狀因子由輸入給定</translation>
    </message>
    <message>
        <source>Solve the three equations by hand. How many shots come within 1 % of your answer?</source>
        <translation>手算這三個方程。發射多少次後與你的答案相差不到 1 %？</translation>
    </message>
    <message>
        <source>take each plane for a patch</source>
        <translation>把每個平面當作一個面片</translation>
    </message>
    <message>
        <source>for each patch j</source>
        <translation>對每個面片 j</translation>
    </message>
    <message>
        <source>read what was typed</source>
        <translation>讀取輸入的值</translation>
    </message>
    <message>
        <source>No shadows, and my room is too bright</source>
        <translation>沒有陰影，房間太亮</translation>
    </message>
    <message>
        <source>Give each hemicube pixel to the nearest patch alone.</source>
        <translation>半立方體的每個像素只歸最近的面片。</translation>
    </message>
    <message>
        <source>Every bounce is brighter, until all is white</source>
        <translation>每次反彈都更亮，直到一片全白</translation>
    </message>
    <message>
        <source>Divide by π, and check that a closed room&apos;s rows add up to 1.</source>
        <translation>除以 π，並檢查封閉房間中每一列之和是否為 1。</translation>
    </message>
    <message>
        <source>Light from the side is too strong</source>
        <translation>側面來的光太強</translation>
    </message>
    <message>
        <source>Weigh each hemicube pixel by its own delta form factor.</source>
        <translation>用各自的微形狀因子給半立方體的每個像素加權。</translation>
    </message>
    <message>
        <source>A small lamp floods the whole room</source>
        <translation>一盞小燈把整個房間照得過亮</translation>
    </message>
    <message>
        <source>Multiply by the shooter&apos;s area over the receiver&apos;s, as reciprocity requires.</source>
        <translation>按互易關係，乘以發射面片與接收面片的面積之比。</translation>
    </message>
</context>
</TS>
