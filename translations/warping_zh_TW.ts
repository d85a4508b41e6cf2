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
        <source>New camera</source>
        <translation>新相機</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>源影像 %1</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源影像</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Its depth buffer</source>
        <translation>它的深度緩衝</translation>
    </message>
    <message>
        <source>near is dark</source>
        <translation>越近越暗</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>變形結果</translation>
    </message>
    <message>
        <source>%1 % holes</source>
        <translation>空洞 %1 %</translation>
    </message>
    <message>
        <source>True picture</source>
        <translation>真實影像</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>wrong colour</source>
        <translation>顏色錯誤</translation>
    </message>
    <message>
        <source>cracks</source>
        <translation>裂縫</translation>
    </message>
    <message>
        <source>out of frame</source>
        <translation>畫面之外</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被遮擋</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基線</translation>
    </message>
    <message>
        <source>Puts the new camera this far to the right of the first source&apos;s.</source>
        <translation>把新相機放在第一臺源相機右側這麼遠的地方。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>變形</translation>
    </message>
    <message>
        <source>Camera moves</source>
        <translation>相機移動方式</translation>
    </message>
    <message>
        <source>What a drag does to the new camera.</source>
        <translation>拖曳如何改變新相機。</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>橫向</translation>
    </message>
    <message>
        <source>Splat size</source>
        <translation>潑濺大小</translation>
    </message>
    <message>
        <source>The side of the square that each pixel paints.</source>
        <translation>每個像素所塗方塊的邊長。</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位元數</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮點</translation>
    </message>
    <message>
        <source>Use a second source</source>
        <translation>使用第二幅源影像</translation>
    </message>
    <message>
        <source>Tint its pixels</source>
        <translation>給它的像素染色</translation>
    </message>
    <message>
        <source>Go back to the source camera</source>
        <translation>回到源相機的位置</translation>
    </message>
    <message>
        <source>The picture whose pixel is followed.</source>
        <translation>追蹤哪一幅影像的像素。</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>水平與垂直位置，從左上角的 0 開始。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>All six</source>
        <translation>全部六幅</translation>
    </message>
    <message>
        <source>Large warp</source>
        <translation>放大變形結果</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Shift along the row</source>
        <translation>沿該列的位移</translation>
    </message>
    <message>
        <source>Shift over distance</source>
        <translation>位移隨距離的變化</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>The camera that looks on from outside; null fits the other cameras.</source>
        <translation>從外部觀察的相機；為 null 時自動容納其他相機。</translation>
    </message>
    <message>
        <source>Image warping with depth</source>
        <translation>帶深度的影像變形</translation>
    </message>
    <message>
        <source>Image warping</source>
        <translation>影像變形</translation>
    </message>
    <message>
        <source>No depth test</source>
        <translation>不做深度測試</translation>
    </message>
    <message>
        <source>The last pixel to arrive wins, so far surfaces eat into near ones.</source>
        <translation>最後到達的像素獲勝，於是遠處的表面侵蝕了近處的表面。</translation>
    </message>
    <message>
        <source>Depth taken as linear</source>
        <translation>把深度當作線性的</translation>
    </message>
    <message>
        <source>Stored depth follows 1/d. Read as linear, it puts everything much too far away.</source>
        <translation>儲存的深度隨 1/d 變化。按線性解讀，所有東西都會遠得多。</translation>
    </message>
    <message>
        <source>Distance along the ray</source>
        <translation>沿射線量距離</translation>
    </message>
    <message>
        <source>The distance is measured along the camera&apos;s axis. Taken along the ray, it bends flat things.</source>
        <translation>距離是沿相機的軸量的。若沿射線來量，平面就會彎曲。</translation>
    </message>
    <message>
        <source>Source cameras</source>
        <translation>源相機</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 列上的深度</translation>
    </message>
    <message>
        <source>Shift along row %1</source>
        <translation>沿第 %1 列的位移</translation>
    </message>
    <message>
        <source>A new view from one picture</source>
        <translation>由一幅影像得到新視角</translation>
    </message>
    <message>
        <source>The same camera</source>
        <translation>同一臺相機</translation>
    </message>
    <message>
        <source>Every pixel lands where it began. Drag the warped picture to open holes.</source>
        <translation>每個像素都落回原處。拖曳變形結果，空洞就會出現。</translation>
    </message>
    <message>
        <source>Three cards, by hand</source>
        <translation>三張卡片，手算</translation>
    </message>
    <message>
        <source>The cards are 2, 4 and 8 away. Predict how far each one moves.</source>
        <translation>卡片的距離是 2、4 和 8。預測每張移動多遠。</translation>
    </message>
    <message>
        <source>A step sideways</source>
        <translation>橫移一步</translation>
    </message>
    <message>
        <source>Pick a near pixel, then a far one: the shift follows 1/d.</source>
        <translation>先選近處的像素，再選遠處的：位移與 1/d 成正比。</translation>
    </message>
    <message>
        <source>Turning on the spot</source>
        <translation>原地轉動</translation>
    </message>
    <message>
        <source>The eye has not moved, so nothing hidden comes into view, and depth plays no part.</source>
        <translation>視點沒有移動，所以被遮擋的東西不會露出來，深度也不起作用。</translation>
    </message>
    <message>
        <source>Two pixels, one place</source>
        <translation>兩個像素，一個位置</translation>
    </message>
    <message>
        <source>Switch the depth test off, then move the camera to the other side.</source>
        <translation>關掉深度測試，再把相機移到另一側。</translation>
    </message>
    <message>
        <source>A second source fills the holes</source>
        <translation>第二幅源影像填補空洞</translation>
    </message>
    <message>
        <source>Drag source 2 about, and find where it leaves the fewest holes.</source>
        <translation>拖曳源相機 2，找出空洞最少的位置。</translation>
    </message>
    <message>
        <source>Cracks from coming closer</source>
        <translation>靠近時出現裂縫</translation>
    </message>
    <message>
        <source>The pixels spread apart. Raise the splat size until the cracks close.</source>
        <translation>像素彼此散開了。增大潑濺大小，直到裂縫合攏。</translation>
    </message>
    <message>
        <source>The highlight stays behind</source>
        <translation>高光留在了原處</translation>
    </message>
    <message>
        <source>A warp carries colours, but a highlight depends on the eye. Watch the difference.</source>
        <translation>變形只搬運顏色，而高光取決於視點。請看差異圖。</translation>
    </message>
    <message>
        <source>Depth in 8 bits</source>
        <translation>8 位元深度</translation>
    </message>
    <message>
        <source>Round things break into slices. Give the depth buffer more bits.</source>
        <translation>圓的物體碎成了薄片。給深度緩衝更多的位元。</translation>
    </message>
    <message>
        <source>Read pixel (%1, %2) of the source</source>
        <translation>讀取源影像的像素 (%1, %2)</translation>
    </message>
    <message>
        <source>The scene is gone. All that is left of this point is a colour c and a stored depth z.</source>
        <translation>場景已經不在了。這個點只剩下顏色 c 和儲存的深度 z。</translation>
    </message>
    <message>
        <source>From depth to distance</source>
        <translation>從深度到距離</translation>
    </message>
    <message>
        <source>Nothing was drawn here. The background counts as infinitely far, so it has a direction but no place.</source>
        <translation>這裡什麼也沒有畫。背景算作無窮遠，所以只有方向，沒有位置。</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Stored depth follows 1/d between the near plane n and the far plane f, so that curve is undone first.</source>
        <translation>在近平面 n 和遠平面 f 之間，儲存的深度隨 1/d 變化，所以先把這條曲線反過來。</translation>
    </message>
    <message>
        <source>The depth is spread evenly from n to f. It really follows 1/d, so this is too far.</source>
        <translation>深度被均勻地鋪在 n 到 f 之間。它其實隨 1/d 變化，所以這個結果太遠了。</translation>
    </message>
    <message>
        <source>From the pixel to NDC</source>
        <translation>從像素到 NDC</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre (x, y) is scaled to −1…1. Rows count downwards, so y is flipped.</source>
        <translation>把像素中心 (x, y) 縮放到 −1…1。列號向下遞增，所以 y 要翻轉。</translation>
    </message>
    <message>
        <source>Undoing the projection gives the pixel&apos;s ray at a distance of 1. The point is d times as far along it.</source>
        <translation>還原投影，得到像素的射線在距離 1 處的點。所求的點在它的 d 倍遠處。</translation>
    </message>
    <message>
        <source>Undoing the projection gives the pixel&apos;s ray. The background keeps only this direction, and takes w = 0.</source>
        <translation>還原投影，得到像素的射線。背景只保留這個方向，並取 w = 0。</translation>
    </message>
    <message>
        <source>The ray D is made a unit vector first. But d was measured along the axis, so the point falls short.</source>
        <translation>射線 D 先被化為單位向量。但 d 是沿軸量的，所以這個點偏近了。</translation>
    </message>
    <message>
        <source>Unproject into the source&apos;s view space</source>
        <translation>反投影到源相機的觀察空間</translation>
    </message>
    <message>
        <source>Into the world</source>
        <translation>進入世界空間</translation>
    </message>
    <message>
        <source>With w = 0 the last column drops out: the background turns with a camera, but never moves with it.</source>
        <translation>w = 0 時最後一行不起作用：背景隨相機轉動而變，卻不隨相機平移而變。</translation>
    </message>
    <message>
        <source>The inverse of the source&apos;s view matrix holds its axes and its eye. It puts the point back where it was.</source>
        <translation>源相機觀察矩陣的逆由它的座標軸和視點組成，它把點放回原來的位置。</translation>
    </message>
    <message>
        <source>Into the new camera&apos;s view space</source>
        <translation>進入新相機的觀察空間</translation>
    </message>
    <message>
        <source>From here on the point is drawn like any vertex, starting with the new view matrix.</source>
        <translation>從這裡起，這個點像普通頂點一樣繪製，先乘新的觀察矩陣。</translation>
    </message>
    <message>
        <source>Project with the new camera</source>
        <translation>用新相機投影</translation>
    </message>
    <message>
        <source>A direction is projected like a point, and lands on its vanishing point.</source>
        <translation>方向像點一樣投影，落在它的消失點上。</translation>
    </message>
    <message>
        <source>The last entry, w, is the distance in front of the new camera. The depth test will need it.</source>
        <translation>最後一個分量 w 是點在新相機前方的距離，深度測試要用到它。</translation>
    </message>
    <message>
        <source>Behind the new camera</source>
        <translation>在新相機的後面</translation>
    </message>
    <message>
        <source>Dividing by this w would mirror the point into the picture, so it is dropped.</source>
        <translation>除以這個 w 會把點鏡射到畫面裡，所以丟棄它。</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>丟棄</translation>
    </message>
    <message>
        <source>It lands in pixel (%1, %2)</source>
        <translation>它落在像素 (%1, %2) 中</translation>
    </message>
    <message>
        <source>It lands outside the new picture</source>
        <translation>它落在新影像之外</translation>
    </message>
    <message>
        <source>Divide by w, and scale to pixels. A landing is seldom on a centre, so the pixel that holds it is taken.</source>
        <translation>除以 w，再縮放到像素。落點很少恰在像素中心，所以取包含它的像素。</translation>
    </message>
    <message>
        <source>How far it moved</source>
        <translation>它移動了多遠</translation>
    </message>
    <message>
        <source>Whatever its depth, the pixel lands on the dashed line, which is its own ray as the new camera sees it.</source>
        <translation>無論深度是多少，像素都落在虛線上，那是新相機眼中它自己的射線。</translation>
    </message>
    <message>
        <source>After a step b to the side, the shift is the focal length in pixels times b/d: the disparity of stereo vision.</source>
        <translation>橫移 b 之後，位移等於以像素計的焦距乘以 b/d，這就是立體視覺中的視差。</translation>
    </message>
    <message>
        <source>Nothing has landed here yet, so its colour and its distance are kept.</source>
        <translation>這裡還沒有像素落下，所以儲存它的顏色和距離。</translation>
    </message>
    <message>
        <source>With no depth test it paints over what was there, however far away it is.</source>
        <translation>沒有深度測試，無論它多遠，都會蓋住原有的像素。</translation>
    </message>
    <message>
        <source>The second source must be clearly nearer, or two pictures of one surface would fight.</source>
        <translation>第二幅源影像必須明顯更近，否則同一表面的兩幅影像會互相爭奪。</translation>
    </message>
    <message>
        <source>It is nearer than what landed here before, so it takes the pixel.</source>
        <translation>它比先前落在這裡的更近，所以佔據這個像素。</translation>
    </message>
    <message>
        <source>What landed here before is at least as near, and hides it.</source>
        <translation>先前落在這裡的不比它遠，把它擋住了。</translation>
    </message>
    <message>
        <source>The chosen pixel (%1, %2) arrives</source>
        <translation>所選像素 (%1, %2) 到達</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) lands there too</source>
        <translation>像素 (%1, %2) 也落在那裡</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) of source 2 lands there too</source>
        <translation>源影像 2 的像素 (%1, %2) 也落在那裡</translation>
    </message>
    <message>
        <source>written</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Warp every pixel</source>
        <translation>變形所有像素</translation>
    </message>
    <message>
        <source>All the others go the same way. Wherever none of them lands, a hole is left.</source>
        <translation>其餘像素都走同樣的路。沒有像素落下的地方就留下空洞。</translation>
    </message>
    <message>
        <source>Warp the second source</source>
        <translation>變形第二幅源影像</translation>
    </message>
    <message>
        <source>The second camera saw behind things from another side, so its pixels fill holes.</source>
        <translation>第二臺相機從另一側看到了物體的後面，所以它的像素能填補空洞。</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>已填補</translation>
    </message>
    <message>
        <source>mean error</source>
        <translation>平均誤差</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>與真實影像比較</translation>
    </message>
    <message>
        <source>Drawing the scene again tells why each hole is there, and how far off the colours are, out of 255.</source>
        <translation>重新繪製場景，就知道每個空洞的成因，以及顏色差了多少（滿值 255）。</translation>
    </message>
    <message>
        <source>for each source pixel</source>
        <translation>對每個源像素</translation>
    </message>
    <message>
        <source>d ← distance of z</source>
        <translation>d ← z 對應的距離</translation>
    </message>
    <message>
        <source>p ← d · its ray</source>
        <translation>p ← d · 它的射線</translation>
    </message>
    <message>
        <source>(x, y) ← pixel of v/w</source>
        <translation>(x, y) ← v/w 所在的像素</translation>
    </message>
    <message>
        <source>with no test:</source>
        <translation>不做測試：</translation>
    </message>
    <message>
        <source>if w &lt; depth[x, y]</source>
        <translation>若 w &lt; depth[x, y]</translation>
    </message>
    <message>
        <source>keep w and the colour</source>
        <translation>儲存 w 和顏色</translation>
    </message>
    <message>
        <source>compare with the truth</source>
        <translation>與真實影像比較</translation>
    </message>
    <message>
        <source>Is the point in front of the new camera?</source>
        <translation>該點在新相機的前方嗎？</translation>
    </message>
    <message>
        <source>The background eats into near objects</source>
        <translation>背景侵蝕了近處的物體</translation>
    </message>
    <message>
        <source>Keep a depth buffer in the new view, and let the nearest arrival win.</source>
        <translation>在新視圖中使用深度緩衝，讓最近的點勝出。</translation>
    </message>
    <message>
        <source>My warped image is flat, with no parallax</source>
        <translation>變換後的影像是平的，沒有視差</translation>
    </message>
    <message>
        <source>Undo the projection to turn stored depth back into distance.</source>
        <translation>對投影求逆，把儲存的深度還原為距離。</translation>
    </message>
    <message>
        <source>Flat walls and floors come out curved</source>
        <translation>平的牆和地面變彎了</translation>
    </message>
    <message>
        <source>Scale the ray so that its part along the camera&apos;s axis is the distance.</source>
        <translation>縮放光線，使它沿相機軸的分量等於該距離。</translation>
    </message>
    <message>
        <source>Drag the new camera. The wide holes are what the source never saw.</source>
        <translation>拖曳新相機。大塊的空洞是源相機從未看到的地方。</translation>
    </message>
</context>
</TS>
