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
        <source>all</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>非數值</translation>
    </message>
    <message>
        <source>for no t</source>
        <translation>任何 t 都不在</translation>
    </message>
    <message>
        <source>for every t</source>
        <translation>所有 t 都在</translation>
    </message>
    <message>
        <source>When the ray is in each slab</source>
        <translation>射線何時在各平板內</translation>
    </message>
    <message>
        <source>Ray and box: the slab method</source>
        <translation>射線與包圍盒：平板法</translation>
    </message>
    <message>
        <source>Ray and box</source>
        <translation>射線與包圍盒</translation>
    </message>
    <message>
        <source>Three slabs</source>
        <translation>三個平板</translation>
    </message>
    <message>
        <source>Drag the tip of D. Which slab is entered last, and which face is hit?</source>
        <translation>拖曳 D 的箭頭。最後進入的是哪個平板？命中的是哪個面？</translation>
    </message>
    <message>
        <source>Two slabs, in 2D</source>
        <translation>二維：兩個平板</translation>
    </message>
    <message>
        <source>Swing the ray past a corner, and watch the two intervals part.</source>
        <translation>讓射線掃過一個角，觀察兩個區間怎樣分開。</translation>
    </message>
    <message>
        <source>No overlap</source>
        <translation>沒有交集</translation>
    </message>
    <message>
        <source>The ray crosses both slabs. Why does it miss the box?</source>
        <translation>射線穿過了兩個平板，為什麼沒有命中包圍盒？</translation>
    </message>
    <message>
        <source>A ray that runs backwards</source>
        <translation>反向的射線</translation>
    </message>
    <message>
        <source>It meets the max planes first. Switch on “Near and far not swapped”.</source>
        <translation>它先遇到 max 平面。試試開啟「未交換近端與遠端」。</translation>
    </message>
    <message>
        <source>The origin inside</source>
        <translation>起點在內部</translation>
    </message>
    <message>
        <source>Drag O out of the box. When does the hit jump to the way in?</source>
        <translation>把 O 拖出包圍盒。交點何時跳到入口處？</translation>
    </message>
    <message>
        <source>The box behind</source>
        <translation>包圍盒在後方</translation>
    </message>
    <message>
        <source>The intervals overlap, but where on the t axis?</source>
        <translation>兩個區間有交集，但它在 t 軸的什麼位置？</translation>
    </message>
    <message>
        <source>Parallel to an axis</source>
        <translation>平行於座標軸</translation>
    </message>
    <message>
        <source>Drag O up and out of the y slab. What becomes of its interval?</source>
        <translation>把 O 向上拖出 y 平板。它的區間變成了什麼？</translation>
    </message>
    <message>
        <source>Along a face</source>
        <translation>沿著一個面</translation>
    </message>
    <message>
        <source>The ray lies in the plane x = 0, and the boundary counts. Switch on “0·∞ not handled”.</source>
        <translation>射線位於平面 x = 0 內，而邊界也算命中。試試開啟「未處理 0·∞」。</translation>
    </message>
    <message>
        <source>Near and far not swapped</source>
        <translation>未交換近端與遠端</translation>
    </message>
    <message>
        <source>Taking the min plane for the near one loses every ray that runs down an axis.</source>
        <translation>總把 min 平面當作近端，會漏掉所有沿某軸負方向前進的射線。</translation>
    </message>
    <message>
        <source>0·∞ not handled</source>
        <translation>未處理 0·∞</translation>
    </message>
    <message>
        <source>Multiplying by 1/D fails for a ray that lies in one of the box&apos;s planes.</source>
        <translation>射線位於包圍盒的某個平面內時，乘以 1/D 的做法會失效。</translation>
    </message>
    <message>
        <source>Axis-aligned box</source>
        <translation>軸對齊包圍盒</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>座標最小的角</translation>
    </message>
    <message>
        <source>Highest corner</source>
        <translation>座標最大的角</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>維數</translation>
    </message>
    <message>
        <source>In 2D, every z is ignored.</source>
        <translation>二維時忽略所有 z。</translation>
    </message>
    <message>
        <source>The intervals of t</source>
        <translation>t 的區間</translation>
    </message>
    <message>
        <source>its %1 is greater than that of max</source>
        <translation>它的 %1 大於 max 的對應值</translation>
    </message>
    <message>
        <source>Across each slab, from 0 to 1, against t</source>
        <translation>在各平板中的位置（0 到 1）隨 t 的變化</translation>
    </message>
    <message>
        <source>A ray is the points O + tD with t ≥ 0; do not normalise D. The box runs along the axes from min to max, and its boundary counts. The ray&apos;s line is inside each slab from a near t to a far t. From inside the box, the hit is where the ray leaves.</source>
        <translation>射線是 t ≥ 0 時的點 O + tD；不要把 D 正規化。包圍盒與座標軸對齊，從 min 到 max，邊界也算在內。射線所在的直線從近端 t 到遠端 t 位於每個平板之內。若從盒內出發，交點就是射線離開之處。</translation>
    </message>
    <message>
        <source>The largest near t and the smallest far t, in that order</source>
        <translation>依次寫出最大的近端 t 和最小的遠端 t</translation>
    </message>
    <message>
        <source>Boxes vanish when seen from one side</source>
        <translation>從某一側看，包圍盒消失了</translation>
    </message>
    <message>
        <source>Swap a slab&apos;s two distances when the direction&apos;s component is negative.</source>
        <translation>方向的分量為負時，交換該平板的兩個距離。</translation>
    </message>
    <message>
        <source>Rays along a box&apos;s face miss it (NaN)</source>
        <translation>沿包圍盒表面的射線沒有命中（NaN）</translation>
    </message>
    <message>
        <source>Where a component of D is 0, just test whether the origin lies in that slab.</source>
        <translation>D 的某個分量為 0 時，只需測試起點是否在該平板內。</translation>
    </message>
</context>
</TS>
