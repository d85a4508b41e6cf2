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
        <source>Rays leave the light</source>
        <translation>光線從光源出發</translation>
    </message>
    <message>
        <source>This is how light really travels: in all directions, knowing nothing of the eye.</source>
        <translation>光實際上就是這樣傳播的：射向四面八方，並不知道眼睛在哪裡。</translation>
    </message>
    <message>
        <source>Some hit the scene</source>
        <translation>一部分擊中場景</translation>
    </message>
    <message>
        <source>Each of these scatters at random, as from a matte surface, up to three times.</source>
        <translation>這些光線像在粗糙表面上那樣隨機散射，最多三次。</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>相交</translation>
    </message>
    <message>
        <source>Very few reach the eye</source>
        <translation>極少數到達眼睛</translation>
    </message>
    <message>
        <source>Even with an eye this large, nearly all of the work is thrown away.</source>
        <translation>即使眼睛這麼大，幾乎所有計算也都白費了。</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>被看到</translation>
    </message>
    <message>
        <source>from the light</source>
        <translation>從光源出發</translation>
    </message>
    <message>
        <source>none arrived</source>
        <translation>無一到達</translation>
    </message>
    <message>
        <source>So we trace from the eye</source>
        <translation>所以我們從眼睛出發追蹤</translation>
    </message>
    <message>
        <source>These are the rays needed for one in each pixel. From the eye, not one is wasted.</source>
        <translation>這是讓每個像素分到一條光線所需的光線數。從眼睛出發，一條也不浪費。</translation>
    </message>
    <message>
        <source>from the eye</source>
        <translation>從眼睛出發</translation>
    </message>
    <message>
        <source>Rays from the light</source>
        <translation>來自光源的光線</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>發出</translation>
    </message>
    <message>
        <source>From the light: %1 seen</source>
        <translation>從光源出發：看到 %1 條</translation>
    </message>
    <message>
        <source>From the eye</source>
        <translation>從眼睛出發</translation>
    </message>
    <message>
        <source>Own kr</source>
        <translation>單獨設定 kr</translation>
    </message>
    <message>
        <source>The share of the reflected ray&apos;s colour; null follows ks.</source>
        <translation>反射光線的顏色所佔的比例；null 表示跟隨 ks。</translation>
    </message>
    <message>
        <source>Transmitted kt</source>
        <translation>透射係數 kt</translation>
    </message>
    <message>
        <source>The share of the transmitted ray&apos;s colour.</source>
        <translation>透射光線的顏色所佔的比例。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>Of refraction: 1.33 for water, 1.5 for glass, 2.42 for diamond.</source>
        <translation>折射率：水為 1.33，玻璃為 1.5，鑽石為 2.42。</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Squares along each side; 0 for none.</source>
        <translation>每邊的格數；0 表示沒有。</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光學屬性</translation>
    </message>
    <message>
        <source>kr, kt, the index and the chequer of each object, in the scene&apos;s order.</source>
        <translation>各物體的 kr、kt、折射率和棋盤格，按場景中的順序排列。</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>遞迴</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The deepest ray that is traced. The primary ray has depth 1.</source>
        <translation>被追蹤光線的最大深度。主光線的深度為 1。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>閾值</translation>
    </message>
    <message>
        <source>A ray whose weight is below this is not traced.</source>
        <translation>權重低於此值的光線不再追蹤。</translation>
    </message>
    <message>
        <source>Shadow rays</source>
        <translation>陰影光線</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Trace from the light</source>
        <translation>從光源追蹤</translation>
    </message>
    <message>
        <source>Follows rays from the first light, and counts those that reach the eye.</source>
        <translation>追蹤第一個光源發出的光線，並統計到達眼睛的條數。</translation>
    </message>
    <message>
        <source>Eye&apos;s radius</source>
        <translation>眼睛半徑</translation>
    </message>
    <message>
        <source>A ray that comes this near to the eye counts as seen.</source>
        <translation>與眼睛的距離在此之內的光線算作被看到。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Column and row, from 0 at the top left.</source>
        <translation>水平與垂直位置，從左上角的 0 開始。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>Rays a side</source>
        <translation>每邊光線數</translation>
    </message>
    <message>
        <source>A pixel is the mean of this many rays squared.</source>
        <translation>像素的顏色是此數的平方條光線的平均值。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>樣本</translation>
    </message>
    <message>
        <source>Whose tree is shown, row by row from 0.</source>
        <translation>顯示哪個樣本的光線樹，從 0 起逐行編號。</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>透明方式</translation>
    </message>
    <message>
        <source>Refracted</source>
        <translation>折射</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>簡單透明</translation>
    </message>
    <message>
        <source>Both side by side</source>
        <translation>兩者並排顯示</translation>
    </message>
    <message>
        <source>Whitted ray tracing: a tree of rays</source>
        <translation>Whitted 光線追蹤：光線樹</translation>
    </message>
    <message>
        <source>Whitted ray tracing</source>
        <translation>Whitted 光線追蹤</translation>
    </message>
    <message>
        <source>Glass and mirror spheres</source>
        <translation>玻璃球與鏡面球</translation>
    </message>
    <message>
        <source>Click any pixel, then step from the start to watch its tree grow and sum back.</source>
        <translation>按一下任一像素，再從頭單步執行，看光線樹如何長出並累加回來。</translation>
    </message>
    <message>
        <source>Why trace from the eye?</source>
        <translation>為什麼從眼睛出發？</translation>
    </message>
    <message>
        <source>Shrink the eye. How many of the light&apos;s rays still reach it?</source>
        <translation>縮小眼睛。光源的光線還有多少能到達？</translation>
    </message>
    <message>
        <source>One ray and its shadow ray</source>
        <translation>一條光線及其陰影光線</translation>
    </message>
    <message>
        <source>Drag the light until this point can see it. Which terms come back?</source>
        <translation>拖曳光源，直到該點能看見它。哪些項回來了？</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>鏡中所見</translation>
    </message>
    <message>
        <source>Set the depth to 1, then to 2. What does each level add?</source>
        <translation>把深度設為 1，再設為 2。每一層增加了什麼？</translation>
    </message>
    <message>
        <source>Facing mirrors</source>
        <translation>相對的兩面鏡子</translation>
    </message>
    <message>
        <source>Raise the depth, then the threshold. Which of them ends the corridor?</source>
        <translation>先加大深度，再提高閾值。是哪一個終止了這條長廊？</translation>
    </message>
    <message>
        <source>A rod in water</source>
        <translation>水中的直杆</translation>
    </message>
    <message>
        <source>The rod is straight. Slide the index down to 1 and watch the bend go.</source>
        <translation>杆是直的。把折射率滑到 1，看彎折如何消失。</translation>
    </message>
    <message>
        <source>Total internal reflection</source>
        <translation>全反射</translation>
    </message>
    <message>
        <source>Lower the index. When does this ray get out through the back of the block?</source>
        <translation>降低折射率。這條光線何時能從玻璃塊背面射出？</translation>
    </message>
    <message>
        <source>Transparency without refraction</source>
        <translation>沒有折射的透明</translation>
    </message>
    <message>
        <source>Click the same place in both pictures. Which ball turns the floor upside down?</source>
        <translation>在兩幅圖中按一下同一位置。哪個球把地板倒了過來？</translation>
    </message>
    <message>
        <source>Pruning the tree</source>
        <translation>修剪光線樹</translation>
    </message>
    <message>
        <source>Raise the threshold. How many rays can go before the picture changes?</source>
        <translation>提高閾值。去掉多少光線之後影像才有變化？</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超取樣</translation>
    </message>
    <message>
        <source>Click the samples of the enlarged pixel, then go back to one ray a side.</source>
        <translation>按一下放大像素中的各個樣本，再改回每邊一條光線。</translation>
    </message>
    <message>
        <source>Index ratio not inverted</source>
        <translation>折射率之比未取倒數</translation>
    </message>
    <message>
        <source>A ray that leaves the glass is bent as if it were entering, so the ball no longer acts as a lens.</source>
        <translation>離開玻璃的光線仍按進入時那樣偏折，球就不再像透鏡了。</translation>
    </message>
    <message>
        <source>Total reflection ignored</source>
        <translation>忽略全反射</translation>
    </message>
    <message>
        <source>Past the critical angle the transmitted share is dropped instead of reflected, which leaves dark patches.</source>
        <translation>超過臨界角時，透射的份額被丟棄而不是被反射，於是留下暗斑。</translation>
    </message>
    <message>
        <source>Self-intersection</source>
        <translation>自相交</translation>
    </message>
    <message>
        <source>New rays start right on the surface, and rounding lets many of them hit it again at once.</source>
        <translation>新光線恰好從表面出發，舍入誤差使其中許多立刻再次擊中該表面。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>The camera that the rays are seen through.</source>
        <translation>用來觀察光線的相機。</translation>
    </message>
    <message>
        <source>a picture may have at most %1 primary rays; lower the resolution</source>
        <translation>一幅影像最多有 %1 條主光線；請降低解析度</translation>
    </message>
    <message>
        <source>the first light must be a point light</source>
        <translation>第一個光源必須是點光源</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>Angle out against angle in</source>
        <translation>折射角隨入射角的變化</translation>
    </message>
    <message>
        <source>Rays at each depth</source>
        <translation>各深度的光線數</translation>
    </message>
    <message>
        <source>this pixel</source>
        <translation>此像素</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>no threshold</source>
        <translation>無閾值</translation>
    </message>
    <message>
        <source>Ray %1 hits nothing</source>
        <translation>光線 %1 未擊中任何物體</translation>
    </message>
    <message>
        <source>It leaves the scene, and brings back the colour of the background.</source>
        <translation>它離開場景，帶回背景的顏色。</translation>
    </message>
    <message>
        <source>The surface is diffuse, so the ray ends here once it has been lit.</source>
        <translation>這是漫反射表面，算完光照後光線就到此為止。</translation>
    </message>
    <message>
        <source>The surface is a mirror: it is lit, and then sends a reflected ray on.</source>
        <translation>這是鏡面：先計算光照，再發出一條反射光線。</translation>
    </message>
    <message>
        <source>The surface transmits: it is lit, and then the ray splits.</source>
        <translation>這是透射表面：先計算光照，然後光線分叉。</translation>
    </message>
    <message>
        <source>Rounding put its origin on the wrong side, so it hits the very surface that it started from.</source>
        <translation>舍入誤差把起點放到了錯誤的一側，於是它擊中了自己出發的表面。</translation>
    </message>
    <message>
        <source>Ray %1 hits: %2</source>
        <translation>光線 %1 擊中：%2</translation>
    </message>
    <message>
        <source>Point %1: shadow ray to light %2</source>
        <translation>點 %1：射向光源 %2 的陰影光線</translation>
    </message>
    <message>
        <source>The light is behind the surface, so it adds nothing and no shadow ray is needed.</source>
        <translation>光源在表面背後，沒有貢獻，也不需要陰影光線。</translation>
    </message>
    <message>
        <source>faces away</source>
        <translation>背向光源</translation>
    </message>
    <message>
        <source>Nothing lies between the point and the light, so all of it arrives.</source>
        <translation>該點與光源之間沒有遮擋，光全部到達。</translation>
    </message>
    <message>
        <source>Shadow rays are off, so the light is taken to arrive.</source>
        <translation>陰影光線已關閉，因此認為光能到達。</translation>
    </message>
    <message>
        <source>The shadow ray hits the very surface that it started from, which so shadows itself.</source>
        <translation>陰影光線擊中了自己出發的表面，表面因此遮住了自己。</translation>
    </message>
    <message>
        <source>The shadow ray is blocked before it reaches the light, so this light adds nothing.</source>
        <translation>陰影光線在到達光源之前被擋住，這個光源沒有貢獻。</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>在陰影中</translation>
    </message>
    <message>
        <source>The shadow ray goes straight on, and keeps kt of the light at each surface that it crosses.</source>
        <translation>陰影光線沿直線前進，每穿過一個表面，光就保留 kt 倍。</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>Point %1: the local term</source>
        <translation>點 %1：局部光照項</translation>
    </message>
    <message>
        <source>Phong&apos;s terms for the lights that arrive, times c on a dark square of the chequer.</source>
        <translation>能到達的光源的 Phong 各項之和；在棋盤的深色格上再乘以 c。</translation>
    </message>
    <message>
        <source>Phong&apos;s ambient term, plus the diffuse and specular terms of the lights that arrive.</source>
        <translation>Phong 的環境光項，加上能到達的光源的漫反射項和鏡面反射項。</translation>
    </message>
    <message>
        <source>Point %1: total internal reflection</source>
        <translation>點 %1：全反射</translation>
    </message>
    <message>
        <source>No angle has such a sine, so no ray gets through, and the reflected ray takes kt as well.</source>
        <translation>沒有哪個角有這樣的正弦值，所以沒有光線穿透，kt 也歸反射光線。</translation>
    </message>
    <message>
        <source>No angle has such a sine. The share kt should go to the reflected ray, but it is dropped.</source>
        <translation>沒有哪個角有這樣的正弦值。kt 這一份本應歸反射光線，卻被丟棄了。</translation>
    </message>
    <message>
        <source>past the critical angle</source>
        <translation>超過臨界角</translation>
    </message>
    <message>
        <source>The ray enters the object, so it goes from index 1 to the object&apos;s.</source>
        <translation>光線進入物體，折射率由 1 變為物體的折射率。</translation>
    </message>
    <message>
        <source>The ray leaves the object, so the two indices change places.</source>
        <translation>光線離開物體，所以兩個折射率互換位置。</translation>
    </message>
    <message>
        <source>The ray leaves the object, but the indices are used as if it were entering.</source>
        <translation>光線離開物體，折射率卻仍按進入時的順序使用。</translation>
    </message>
    <message>
        <source>Point %1: Snell&apos;s law</source>
        <translation>點 %1：司乃耳定律</translation>
    </message>
    <message>
        <source>Point %1: the reflected ray</source>
        <translation>點 %1：反射光線</translation>
    </message>
    <message>
        <source>The part of D along the normal is turned round, so the ray leaves at the angle at which it came.</source>
        <translation>把 D 沿法線的分量反向，於是反射角等於入射角。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Its weight w is the share of its colour that will reach the pixel. It is worth tracing.</source>
        <translation>權重 w 是它的顏色最終到達像素的比例。它值得追蹤。</translation>
    </message>
    <message>
        <source>It would be deeper than the limit, so it is not traced and counts as black.</source>
        <translation>它的深度將超過上限，所以不再追蹤，按黑色計。</translation>
    </message>
    <message>
        <source>too deep</source>
        <translation>太深</translation>
    </message>
    <message>
        <source>So little of its colour would reach the pixel that it is not traced, and counts as black.</source>
        <translation>它的顏色能到達像素的部分太少，所以不再追蹤，按黑色計。</translation>
    </message>
    <message>
        <source>too faint</source>
        <translation>太弱</translation>
    </message>
    <message>
        <source>The tree already has %1 rays, the most that are traced, so this one counts as black.</source>
        <translation>樹中已有 %1 條光線，達到上限，所以這一條按黑色計。</translation>
    </message>
    <message>
        <source>traced</source>
        <translation>追蹤</translation>
    </message>
    <message>
        <source>Simple transparency does not bend the ray: it goes straight on, with its weight w.</source>
        <translation>簡單透明不使光線偏折：它帶著權重 w 沿直線前進。</translation>
    </message>
    <message>
        <source>Ray %1 is reflected from point %2</source>
        <translation>光線 %1 從點 %2 反射</translation>
    </message>
    <message>
        <source>Ray %1 is transmitted at point %2</source>
        <translation>光線 %1 在點 %2 透射</translation>
    </message>
    <message>
        <source>Point %1: the reflected ray is stopped</source>
        <translation>點 %1：反射光線被終止</translation>
    </message>
    <message>
        <source>Point %1: the transmitted ray is stopped</source>
        <translation>點 %1：透射光線被終止</translation>
    </message>
    <message>
        <source>Ray %1 returns its colour</source>
        <translation>光線 %1 傳回顏色</translation>
    </message>
    <message>
        <source>The colours that its children brought back are scaled, and added to its local term.</source>
        <translation>子光線帶回的顏色乘以係數後，加到它的局部光照項上。</translation>
    </message>
    <message>
        <source>No ray went on from here, so the local term is all that it brings back.</source>
        <translation>沒有光線從這裡繼續，所以它只帶回局部光照項。</translation>
    </message>
    <message>
        <source>Ray 1 leaves the eye</source>
        <translation>光線 1 從眼睛出發</translation>
    </message>
    <message>
        <source>It goes through sample %1 of pixel (%2, %3), backwards along the way that light would come.</source>
        <translation>它穿過像素 (%2, %3) 的樣本 %1，逆著光傳來的方向前進。</translation>
    </message>
    <message>
        <source>It goes through the centre of pixel (%1, %2), backwards along the way that light would come.</source>
        <translation>它穿過像素 (%1, %2) 的中心，逆著光傳來的方向前進。</translation>
    </message>
    <message>
        <source>Point %1: the transmitted ray</source>
        <translation>點 %1：透射光線</translation>
    </message>
    <message>
        <source>Along the surface D is scaled by the ratio η of the indices; the rest keeps T a unit vector.</source>
        <translation>D 沿表面的分量乘以折射率之比 η；其餘部分使 T 保持為單位向量。</translation>
    </message>
    <message>
        <source>The whole tree in one sum</source>
        <translation>整棵樹寫成一個和式</translation>
    </message>
    <message>
        <source>Each ray gives its weight times its local term, or the background. The last column gathers the smaller terms.</source>
        <translation>每條光線貢獻其權重乘以局部光照項或背景色。最後一個向量是其餘較小各項之和。</translation>
    </message>
    <message>
        <source>Each ray gives its weight times its local term, or the background.</source>
        <translation>每條光線貢獻其權重乘以局部光照項或背景色。</translation>
    </message>
    <message>
        <source>The mean of %1 samples</source>
        <translation>%1 個樣本的平均值</translation>
    </message>
    <message>
        <source>Each of the other samples has a tree of its own. Where they see different things, the mean smooths the edge.</source>
        <translation>其餘每個樣本都有自己的光線樹。它們看到的東西不同時，平均值就使邊緣變得平滑。</translation>
    </message>
    <message>
        <source>The pixel&apos;s colour</source>
        <translation>像素的顏色</translation>
    </message>
    <message>
        <source>diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>鏡面</translation>
    </message>
    <message>
        <source>transmitting</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>終止</translation>
    </message>
    <message>
        <source>local, returned</source>
        <translation>局部色、傳回色</translation>
    </message>
    <message>
        <source>reflected</source>
        <translation>反射光線</translation>
    </message>
    <message>
        <source>transmitted</source>
        <translation>透射光線</translation>
    </message>
    <message>
        <source>shadow ray</source>
        <translation>陰影光線</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>%1, total</source>
        <translation>%1 全反射</translation>
    </message>
    <message>
        <source>Rays sent</source>
        <translation>發出的光線數</translation>
    </message>
    <message>
        <source>Glass ball</source>
        <translation>玻璃球</translation>
    </message>
    <message>
        <source>Mirror ball</source>
        <translation>鏡面球</translation>
    </message>
    <message>
        <source>Matte ball</source>
        <translation>霧面球</translation>
    </message>
    <message>
        <source>Only now is the sum of the whole tree clamped and rounded.</source>
        <translation>到這時才對整棵樹的總和截斷並取整。</translation>
    </message>
    <message>
        <source>A texture in the mirror</source>
        <translation>鏡中的紋理</translation>
    </message>
    <message>
        <source>Step through the tree. At which of its points is a texel looked up?</source>
        <translation>單步走過這棵樹。在它的哪些點上要查紋素？</translation>
    </message>
    <message>
        <source>A chequer multiplies the local light by dark where the floors of the three parts of squares_per_unit·(the local point − corner) have an odd sum.</source>
        <translation>當 squares_per_unit·(局部空間中的點 − corner) 的三個分量向下取整之和為奇數時，chequer 將局部光照乘以 dark。</translation>
    </message>
    <message>
        <source>A shadow ray is straight, and keeps kt of its light at each surface that it crosses.</source>
        <translation>陰影光線沿直線前進，每穿過一個表面，光保留 kt 的比例。</translation>
    </message>
    <message>
        <source>A ray returns (1 − kt)·(the local I + kr·reflected) + kt·(what lies straight behind).</source>
        <translation>光線返回 (1 − kt)·(局部的 I + kr·反射光) + kt·(正後方的顏色)。</translation>
    </message>
    <message>
        <source>A ray returns the local I + kr·reflected + kt·refracted. The index outside every object is 1. Past the critical angle the reflected ray carries kr + kt.</source>
        <translation>光線返回局部的 I + kr·反射光 + kt·折射光。所有物體之外的折射率為 1。超過臨界角時，反射光線的係數為 kr + kt。</translation>
    </message>
    <message>
        <source>A miss returns white·background. The primary ray has depth 1. A ray is black if it is deeper than max_depth, or if the product of the shares on its way is below threshold in every channel. Start new rays just off the surface.</source>
        <translation>未命中時返回 white·background。主光線的深度為 1。若光線深於 max_depth，或沿途係數之積在每個通道都低於 threshold，則為黑色。新光線的起點要稍微離開表面。</translation>
    </message>
    <message>
        <source>In place of its one sample, a pixel takes the mean of the unclamped rays through the centres of samples × samples equal squares.</source>
        <translation>像素不再只取一個取樣，而是取穿過 samples × samples 個相等方格中心的光線未截斷結果的平均值。</translation>
    </message>
    <message>
        <source>Point %1: is the reflected ray traced?</source>
        <translation>點 %1：要追蹤反射光線嗎？</translation>
    </message>
    <message>
        <source>Point %1: is the transmitted ray traced?</source>
        <translation>點 %1：要追蹤透射光線嗎？</translation>
    </message>
    <message>
        <source>The unit direction T inside</source>
        <translation>內部的單位方向 T</translation>
    </message>
    <message>
        <source>A ray with unit direction D goes from air (index 1) into a slab of index n at point 1, and leaves it at point 2. N₁ and N₂ are the outward normals there. Angles are measured from the normal. Keep five decimals on the way.</source>
        <translation>單位方向為 D 的光線在點 1 從空氣（折射率 1）進入折射率為 n 的平板，並在點 2 離開。N₁ 和 N₂ 是這兩點朝外的法線。角度從法線量起。中間結果保留五位小數。</translation>
    </message>
    <message>
        <source>The angle of refraction at point 1, in degrees</source>
        <translation>點 1 處的折射角（度）</translation>
    </message>
    <message>
        <source>The angle of refraction at point 2, in degrees</source>
        <translation>點 2 處的折射角（度）</translation>
    </message>
    <message>
        <source>A ray with unit direction D and weight 1 goes from air (index 1) into a block of index n at point 1, and meets a side at point 2. N₁ and N₂ are the outward normals there. At each point a transmitted ray takes kt of the weight and the reflected ray kr; if none is transmitted, the reflected ray takes both. Keep four decimals on the way.</source>
        <translation>單位方向為 D、權重為 1 的光線在點 1 從空氣（折射率 1）進入折射率為 n 的方塊，並在點 2 到達側面。N₁ 和 N₂ 是這兩點朝外的法線。在每一點，透射光線分得權重的 kt 倍，反射光線分得 kr 倍；若沒有透射光線，兩份都歸反射光線。中間結果保留四位小數。</translation>
    </message>
    <message>
        <source>Does a ray get out at point 2?</source>
        <translation>在點 2 有光線射出嗎？</translation>
    </message>
    <message>
        <source>Its unit direction if so, or else that of the ray reflected there</source>
        <translation>若有，寫出它的單位方向；否則寫出該點反射光線的單位方向</translation>
    </message>
    <message>
        <source>The weight of the ray reflected at point 2</source>
        <translation>點 2 處反射光線的權重</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>折射</translation>
    </message>
    <message>
        <source>My glass ball does not turn the scene over</source>
        <translation>玻璃球裡的景物沒有倒過來</translation>
    </message>
    <message>
        <source>When a ray leaves the glass, swap the two indices and flip the normal.</source>
        <translation>光線離開玻璃時，交換兩個折射率並翻轉法線。</translation>
    </message>
    <message>
        <source>Dark patches inside my glass</source>
        <translation>玻璃裡有黑色斑塊</translation>
    </message>
    <message>
        <source>When no refracted ray exists, give its share to the reflected ray.</source>
        <translation>不存在折射光線時，把它的份額交給反射光線。</translation>
    </message>
    <message>
        <source>Dark speckles all over my picture</source>
        <translation>畫面上到處是黑色斑點</translation>
    </message>
    <message>
        <source>Start each new ray a little way off the surface, on the side that it leaves by.</source>
        <translation>讓每條新光線的起點朝它離開的一側稍稍離開表面。</translation>
    </message>
    <message>
        <source>if too deep or faint: return 0</source>
        <translation>若太深或太弱：返回 0</translation>
    </message>
    <message>
        <source>P ← the nearest hit</source>
        <translation>P ← 最近的交點</translation>
    </message>
    <message>
        <source>if none: return background</source>
        <translation>若沒有：返回背景色</translation>
    </message>
    <message>
        <source>S ← a shadow ray to each light</source>
        <translation>S ← 射向各光源的陰影光線</translation>
    </message>
    <message>
        <source>for each ray from the light</source>
        <translation>對光源發出的每條光線</translation>
    </message>
    <message>
        <source>at each surface that it hits</source>
        <translation>在它碰到的每個表面</translation>
    </message>
    <message>
        <source>scatter it at random</source>
        <translation>隨機散射</translation>
    </message>
    <message>
        <source>if it meets the eye: draw it</source>
        <translation>若進入眼睛：畫出它</translation>
    </message>
    <message>
        <source>repeat until no pixel is empty</source>
        <translation>重複，直到沒有空像素</translation>
    </message>
</context>
</TS>
