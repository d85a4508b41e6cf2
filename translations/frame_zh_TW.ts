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
        <source>the slide of a document, from 1</source>
        <translation>文件中的第幾張投影片，從 1 起</translation>
    </message>
    <message>
        <source>start from a preset</source>
        <translation>從某個範例開始</translation>
    </message>
    <message>
        <source>set a parameter; may be repeated</source>
        <translation>設定參數；可重複使用</translation>
    </message>
    <message>
        <source>switch a mistake on; may be repeated</source>
        <translation>開啟某個錯誤；可重複使用</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>the step or steps, from 1</source>
        <translation>某一步或若干步，從 1 起</translation>
    </message>
    <message>
        <source>step by line, pixel, row or triangle</source>
        <translation>逐行程式碼、逐像素、逐列像素或逐三角形步進</translation>
    </message>
    <message>
        <source>the decimals shown, from 0 to 9</source>
        <translation>顯示的小數位數，0 到 9</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>輸出 JSON</translation>
    </message>
    <message>
        <source>add the steps to the JSON</source>
        <translation>在 JSON 中加入各步驟</translation>
    </message>
    <message>
        <source>the form of the worked solution</source>
        <translation>解題過程的格式</translation>
    </message>
    <message>
        <source>the file to write; also -o</source>
        <translation>要寫入的檔案；也可用 -o</translation>
    </message>
    <message>
        <source>the speaker&apos;s notes</source>
        <translation>演講者備註</translation>
    </message>
    <message>
        <source>the part to draw</source>
        <translation>要繪製的部分</translation>
    </message>
    <message>
        <source>every slide of the document</source>
        <translation>文件中的所有投影片</translation>
    </message>
    <message>
        <source>the size in pixels, up to 8192 a side</source>
        <translation>像素尺寸，每邊最多 8192</translation>
    </message>
    <message>
        <source>crop to what is drawn</source>
        <translation>裁剪到有內容的區域</translation>
    </message>
    <message>
        <source>the colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>leave out the background</source>
        <translation>不繪製背景</translation>
    </message>
    <message>
        <source>the size of text and strokes, from 50 to 200</source>
        <translation>文字與線條的大小，50 到 200</translation>
    </message>
    <message>
        <source>draw text as outlines in SVG and PDF</source>
        <translation>在 SVG 和 PDF 中把文字轉為輪廓</translation>
    </message>
    <message>
        <source>write the rendered image alone</source>
        <translation>只寫出渲染的影像</translation>
    </message>
    <message>
        <source>animate a numeric parameter</source>
        <translation>讓某個數值參數動起來</translation>
    </message>
    <message>
        <source>animate one turn of the camera</source>
        <translation>讓相機環繞一周</translation>
    </message>
    <message>
        <source>the frames in a sweep or an orbit</source>
        <translation>參數掃描或環繞的影格數</translation>
    </message>
    <message>
        <source>render only these frames, from 1</source>
        <translation>只渲染這些影格，從 1 起</translation>
    </message>
    <message>
        <source>frames per second of a GIF or MP4</source>
        <translation>GIF 或 MP4 的每秒影格數</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>顯示本幫助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>顯示版本</translation>
    </message>
    <message>
        <source>“%1” needs the form KEY=VALUE</source>
        <translation>「%1」應寫成 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>“%1” is not a range such as 3:7</source>
        <translation>「%1」不是像 3:7 這樣的範圍</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1920x1080, 16:9, 4:3 or tight</source>
        <translation>「%1」不是像 1920x1080、16:9、4:3 或 tight 這樣的尺寸</translation>
    </message>
    <message>
        <source>needs text of at most %1 characters</source>
        <translation>需要不超過 %1 個字元的文字</translation>
    </message>
    <message>
        <source>--%1 does not go with this command; see barylab --help</source>
        <translation>此命令不能使用 --%1；請見 barylab --help</translation>
    </message>
    <message>
        <source>unknown command “%1”; see barylab --help</source>
        <translation>未知命令「%1」；請見 barylab --help</translation>
    </message>
    <message>
        <source>unexpected argument “%1”; see barylab --help</source>
        <translation>多餘的參數「%1」；請見 barylab --help</translation>
    </message>
    <message>
        <source>name a lesson or a file; barylab list shows the lessons</source>
        <translation>請指定課程或檔案；barylab list 可列出課程</translation>
    </message>
    <message>
        <source>name the file to write with -o</source>
        <translation>請用 -o 指定要寫入的檔案</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>「%1」不是 %2 之一</translation>
    </message>
    <message>
        <source>choose one of --sweep, --orbit and a run of steps</source>
        <translation>--sweep、--orbit 和連續多步只能選一種</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>開啟視窗</translation>
    </message>
    <message>
        <source>list the lessons, presets, mistakes and parameters</source>
        <translation>列出課程、範例、錯誤和參數</translation>
    </message>
    <message>
        <source>print the worked solution</source>
        <translation>輸出解題過程</translation>
    </message>
    <message>
        <source>write .png, .svg, .pdf, .gif, .mp4, .txt, .md or .tex</source>
        <translation>寫出 .png、.svg、.pdf、.gif、.mp4、.txt、.md 或 .tex</translation>
    </message>
    <message>
        <source>write a document</source>
        <translation>寫出文件</translation>
    </message>
    <message>
        <source>SOURCE is a lesson&apos;s id, a .barylab file, or a PNG or SVG that Barylab exported.</source>
        <translation>SOURCE 是課程的 id、.barylab 檔案，或 Barylab 匯出的 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>--json solves one slide; choose it with --slide</source>
        <translation>--json 只求解一張投影片；請用 --slide 選擇</translation>
    </message>
    <message>
        <source>a document&apos;s name must end in .barylab</source>
        <translation>文件名必須以 .barylab 結尾</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常見錯誤</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>This step has no plot.</source>
        <translation>這一步沒有圖表。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>--buffer writes pixels, so it needs PNG, GIF or MP4</source>
        <translation>--buffer 寫出的是像素，因此需要 PNG、GIF 或 MP4</translation>
    </message>
    <message>
        <source>the frames of an animation must keep one size, so they cannot be cropped</source>
        <translation>動畫各影格的尺寸必須一致，因此不能裁剪</translation>
    </message>
    <message>
        <source>a transparent animation needs numbered PNGs, not GIF or MP4</source>
        <translation>透明動畫需要匯出為編號的 PNG，不能用 GIF 或 MP4</translation>
    </message>
    <message>
        <source>unknown format; the name must end in one of .%1</source>
        <translation>未知格式；檔名必須以下列之一結尾：.%1</translation>
    </message>
    <message>
        <source>this lesson has no 3D view to orbit</source>
        <translation>本課沒有可環繞的三維視圖</translation>
    </message>
    <message>
        <source>there is no step %1; the last is %2</source>
        <translation>沒有第 %1 步；最後一步是第 %2 步</translation>
    </message>
    <message>
        <source>a whole deck is exported at its saved steps or at all of them</source>
        <translation>匯出整套投影片時，只能選已儲存的步驟或全部步驟</translation>
    </message>
    <message>
        <source>there is no frame %1; the last is %2</source>
        <translation>沒有第 %1 格；最後是第 %2 格</translation>
    </message>
    <message>
        <source>this lesson steps only line by line</source>
        <translation>本課只能逐行程式碼步進</translation>
    </message>
    <message>
        <source>this lesson has no rendered image for --buffer</source>
        <translation>本課沒有可供 --buffer 寫出的渲染影像</translation>
    </message>
    <message>
        <source>GIF and MP4 need ffmpeg, which is not installed; install it, or export numbered PNGs</source>
        <translation>GIF 和 MP4 需要 ffmpeg，但它尚未安裝；請安裝，或匯出編號的 PNG</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 出錯：%1</translation>
    </message>
    <message>
        <source>the frames of an animation must keep one size</source>
        <translation>動畫各影格的尺寸必須一致</translation>
    </message>
    <message>
        <source>%1 steps or frames are more than the limit of %2; choose a range or a coarser stride</source>
        <translation>共 %1 步（影格），超過上限 %2；請選擇一個範圍或更粗的步長</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>there is no display for the window; barylab --help lists the commands that need none</source>
        <translation>沒有可顯示視窗的顯示器；barylab --help 列出了無需顯示器的命令</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>無法寫入標準輸出</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制項</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>滑鼠與按鍵</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>虛擬碼</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>投影片 %1：%2</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Next slide: %1</source>
        <translation>下一張：%1</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>已到結尾。</translation>
    </message>
    <message>
        <source>unknown language “%1”; the languages are %2</source>
        <translation>未知語言「%1」；可用的語言有 %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替換嗎？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Page to preview</source>
        <translation>要預覽的頁</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Showing %1 of %2 steps</source>
        <translation>顯示 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Page %1 of %2, %3 × %4 pixels</source>
        <translation>第 %1 頁，共 %2 頁，%3 × %4 像素</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已匯出 %1</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>已複製到剪貼簿</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Worked solution: text</source>
        <translation>解題過程：文字</translation>
    </message>
    <message>
        <source>Worked solution: Markdown</source>
        <translation>解題過程：Markdown</translation>
    </message>
    <message>
        <source>Worked solution: LaTeX</source>
        <translation>解題過程：LaTeX</translation>
    </message>
    <message>
        <source>What</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Composed slide</source>
        <translation>完整投影片</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>目前這一步</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>一段步驟</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步驟</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>掃描某個參數</translation>
    </message>
    <message>
        <source>Orbit the camera</source>
        <translation>相機環繞</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>As on the slide</source>
        <translation>與投影片相同</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步長</translation>
    </message>
    <message>
        <source>Every slide of the deck</source>
        <translation>所有投影片</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>%1: from</source>
        <translation>%1：起</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1：止</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格數</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒影格數</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Only some of the frames</source>
        <translation>只要部分影格</translation>
    </message>
    <message>
        <source>Frames to render</source>
        <translation>要渲染的影格</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Tight crop</source>
        <translation>緊湊裁剪</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation>文字轉為輪廓</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小數位數</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Barylab documents and figures</source>
        <translation>Barylab 文件與圖形</translation>
    </message>
    <message>
        <source>Open a figure</source>
        <translation>開啟圖形</translation>
    </message>
    <message>
        <source>Barylab documents</source>
        <translation>Barylab 文件</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>要先儲存更改嗎？</translation>
    </message>
    <message>
        <source>Barylab stopped with unsaved work in “%1”. Open that work? Cancel keeps it for next time.</source>
        <translation>Barylab 上次退出時，「%1」中還有未儲存的內容。要開啟嗎？選擇「取消」可留待下次。</translation>
    </message>
    <message>
        <source>Load a preset</source>
        <translation>載入範例</translation>
    </message>
    <message>
        <source>Lessons or slides</source>
        <translation>課程或投影片</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>投影片</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步驟(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存為…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>複製圖形</translation>
    </message>
    <message>
        <source>Copy the figure as %1</source>
        <translation>將圖形複製為 %1</translation>
    </message>
    <message>
        <source>Copy the worked solution</source>
        <translation>複製解題過程</translation>
    </message>
    <message>
        <source>Copy the worked solution as %1</source>
        <translation>將解題過程複製為 %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>重設視角</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>S&amp;lides</source>
        <translation>投影片(&amp;L)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>放映到</translation>
    </message>
    <message>
        <source>This window&apos;s display</source>
        <translation>本視窗所在的顯示器</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>上一張投影片</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一張投影片</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Example lecture: %1</source>
        <translation>範例講義：%1</translation>
    </message>
    <message>
        <source>Drag a point to move it; hold Alt to stop it snapping.
Drag the background to pan, or in 3D to orbit; with Shift or the right button it pans.
The wheel zooms, and Ctrl+0 resets the view.

← and → step, Home and End jump, and P plays.
Tab chooses a point of the figure, the arrow keys move it, and Esc lets go.
Ctrl and the arrow keys pan or orbit.

F5 presents; there, H lists its keys.</source>
        <translation>拖曳點即可移動；按住 Alt 可不吸附。
拖曳背景可平移，在三維中則是環繞；按住 Shift 或用右鍵拖曳為平移。
滾輪縮放，Ctrl+0 重置檢視。

← 和 → 步進，Home 和 End 跳到首尾，P 播放。
Tab 選中圖中的點，方向鍵移動它，Esc 放開。
Ctrl 加方向鍵可平移或環繞。

F5 開始放映；放映時按 H 列出按鍵。</translation>
    </message>
    <message>
        <source>About Barylab</source>
        <translation>關於 Barylab</translation>
    </message>
    <message>
        <source>Barylab %1 teaches the geometry of computer graphics.

It is free software under the GNU GPL, version 3 or later, and comes with no warranty. The Chinese translations are model-made.</source>
        <translation>Barylab %1 用於講授電腦圖學中的幾何。

它是依 GNU GPL 第 3 版或更新版本釋出的自由軟體，不附帶任何擔保。中文翻譯由模型生成。</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save your work: %1</source>
        <translation>無法保留恢復副本，請及時儲存：%1</translation>
    </message>
    <message>
        <source>Slide details</source>
        <translation>投影片詳情</translation>
    </message>
    <message>
        <source>Shown only to you, on a second display.</source>
        <translation>只顯示在第二臺顯示器上，供你自己看。</translation>
    </message>
    <message>
        <source>Steps to show</source>
        <translation>要展示的步驟</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Controls at hand</source>
        <translation>常用控制項</translation>
    </message>
    <message>
        <source>Set up a figure and add it as a slide. Help has example lectures.</source>
        <translation>擺好圖形後，把它加入為投影片。「說明」選單中有範例講義。</translation>
    </message>
    <message>
        <source>Add as a slide…</source>
        <translation>新增為投影片…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳情…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Duplicate a slide</source>
        <translation>複製投影片</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>新增投影片</translation>
    </message>
    <message>
        <source>Change a slide&apos;s details</source>
        <translation>修改投影片詳情</translation>
    </message>
    <message>
        <source>a deck holds at most %1 slides</source>
        <translation>一套投影片最多 %1 張</translation>
    </message>
    <message>
        <source>Delete a slide</source>
        <translation>刪除投影片</translation>
    </message>
    <message>
        <source>Move a slide</source>
        <translation>移動投影片</translation>
    </message>
    <message>
        <source>needs a JSON object, in braces</source>
        <translation>需要用花括號括起的 JSON 物件</translation>
    </message>
    <message>
        <source>unknown key; the keys are %1</source>
        <translation>未知的鍵；可用的鍵有 %1</translation>
    </message>
    <message>
        <source>needs a JSON list, in square brackets</source>
        <translation>需要用方括號括起的 JSON 列表</translation>
    </message>
    <message>
        <source>needs %1 to %2 items, but got %3</source>
        <translation>需要 %1 到 %2 項，但得到 %3 項</translation>
    </message>
    <message>
        <source>needs a whole number from 1 up</source>
        <translation>需要不小於 1 的整數</translation>
    </message>
    <message>
        <source>the first step is after the last</source>
        <translation>起始步驟在結束步驟之後</translation>
    </message>
    <message>
        <source>not a Barylab document: it is not Unicode text (save it as UTF-8)</source>
        <translation>不是 Barylab 文件：它不是 Unicode 文字（請以 UTF-8 儲存）</translation>
    </message>
    <message>
        <source>damaged, or not a Barylab document: %1 at line %2</source>
        <translation>已損壞或不是 Barylab 文件：第 %2 行，%1</translation>
    </message>
    <message>
        <source>not a Barylab document: it needs &quot;format&quot;: &quot;barylab&quot; and a &quot;version&quot;</source>
        <translation>不是 Barylab 文件：需要 &quot;format&quot;: &quot;barylab&quot; 和 &quot;version&quot;</translation>
    </message>
    <message>
        <source>saved by a newer Barylab (format %1; this one reads up to %2)</source>
        <translation>由更新版本的 Barylab 儲存（格式 %1；本版本最高可讀 %2）</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>投影片 %1</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是普通檔案</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>檔案不存在</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>超過了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>檔案是唯讀的</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在資料夾不存在</translation>
    </message>
    <message>
        <source>this picture holds no Barylab state; it is damaged, or another program made or resaved it</source>
        <translation>這張圖片不含 Barylab 狀態；它已損壞，或是由其他程式生成或另存的</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>無定義</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>射線</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>unknown lesson “%1”; the lessons are %2</source>
        <translation>未知課程「%1」；可用的課程有 %2</translation>
    </message>
    <message>
        <source>Mistake on: %1</source>
        <translation>已開啟錯誤：%1</translation>
    </message>
    <message>
        <source>unknown preset “%1”; the presets are %2</source>
        <translation>未知範例「%1」；可用的範例有 %2</translation>
    </message>
    <message>
        <source>unknown mistake “%1”; the mistakes are %2</source>
        <translation>未知錯誤「%1」；可用的錯誤有 %2</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>The part of the plane that is shown; null fits the view to the figure.</source>
        <translation>所顯示的平面區域；為 null 時自動適應圖形。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>相機所在的位置。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>The point that it looks at and orbits.</source>
        <translation>相機注視並環繞的點。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>The direction that is up on the screen.</source>
        <translation>螢幕上朝上的方向。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視場角</translation>
    </message>
    <message>
        <source>Vertical, in degrees.</source>
        <translation>垂直方向，單位為度。</translation>
    </message>
    <message>
        <source>Window height</source>
        <translation>視窗高度</translation>
    </message>
    <message>
        <source>Of an orthographic view, in world units.</source>
        <translation>正交視圖的高度，以世界單位計。</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>遠平面</translation>
    </message>
    <message>
        <source>a direction cannot be zero</source>
        <translation>方向不能為零向量</translation>
    </message>
    <message>
        <source>the eye and the target must be different points</source>
        <translation>視點和目標不能是同一點</translation>
    </message>
    <message>
        <source>the near plane must be nearer than the far plane</source>
        <translation>近平面必須比遠平面更近</translation>
    </message>
    <message>
        <source>Tab chooses a point, and the arrow keys move it.</source>
        <translation>按 Tab 選中一個點，再用方向鍵移動它。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移動 %1</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>移動視角</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>按一下</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>延後</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的顏色</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>記憶體不足，無法生成這麼大的圖片</translation>
    </message>
    <message>
        <source>Copy LaTeX</source>
        <translation>複製 LaTeX</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最後一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>“%1” is not an index of a list of %2; indices count from 0</source>
        <translation>列表共 %2 項，「%1」不是有效的索引；索引從 0 起</translation>
    </message>
    <message>
        <source>“%1” has no parts</source>
        <translation>「%1」沒有子項</translation>
    </message>
    <message>
        <source>this is not a number or a vector</source>
        <translation>這不是數值或向量</translation>
    </message>
    <message>
        <source>needs one number, but got %1 (the decimal mark is a point)</source>
        <translation>需要一個數，但得到 %1 個（小數點應寫作句點）</translation>
    </message>
    <message>
        <source>needs %1 numbers, but got %2</source>
        <translation>需要 %1 個數，但得到 %2 個</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 超出範圍；必須在 %2 到 %3 之間</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整數</translation>
    </message>
    <message>
        <source>needs true or false</source>
        <translation>需要 true 或 false</translation>
    </message>
    <message>
        <source>needs numbers</source>
        <translation>需要數值</translation>
    </message>
    <message>
        <source>needs %1 items, but got %2</source>
        <translation>需要 %1 項，但得到 %2 項</translation>
    </message>
    <message>
        <source>this is a button, and has no value</source>
        <translation>這是按鈕，沒有取值</translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation>不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>“%1” has a comma; write one number, with a point for decimals</source>
        <translation>「%1」含有逗號；請只寫一個數，小數點用句點</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>「%1」不是數</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比度</translation>
    </message>
    <message>
        <source>Three equations, three unknowns</source>
        <translation>三個方程，三個未知數</translation>
    </message>
    <message>
        <source>At the hit, a point of the ray is a point of the triangle&apos;s plane. Cramer&apos;s rule will give t, u and v.</source>
        <translation>在交點處，射線上的點也是三角形所在平面上的點。用克拉瑪法則可解出 t、u、v。</translation>
    </message>
    <message>
        <source>The first edge</source>
        <translation>第一條邊</translation>
    </message>
    <message>
        <source>The second edge</source>
        <translation>第二條邊</translation>
    </message>
    <message>
        <source>u will count steps along this edge, from V₀ towards V₁.</source>
        <translation>u 表示沿這條邊從 V₀ 向 V₁ 走了多少。</translation>
    </message>
    <message>
        <source>v will count steps along this edge, from V₀ towards V₂.</source>
        <translation>v 表示沿這條邊從 V₀ 向 V₂ 走了多少。</translation>
    </message>
    <message>
        <source>A cross product to use twice</source>
        <translation>要用兩次的外積</translation>
    </message>
    <message>
        <source>It is perpendicular to the ray and the second edge, and appears in both the determinant and u.</source>
        <translation>它垂直於射線和第二條邊，行列式和 u 中都會用到。</translation>
    </message>
    <message>
        <source>The determinant</source>
        <translation>行列式</translation>
    </message>
    <message>
        <source>It is the signed volume that the ray and the two edges span, and the divisor of all three unknowns.</source>
        <translation>它是射線方向與兩條邊張成的有向體積，也是三個未知數共同的分母。</translation>
    </message>
    <message>
        <source>A determinant of zero means no single solution. Here ε is its own rounding error, so the units do not matter.</source>
        <translation>行列式為零意味著沒有唯一解。這裡的 ε 是它自身的舍入誤差，因此與單位無關。</translation>
    </message>
    <message>
        <source>Mistake: det shrinks with the triangle&apos;s area, so a fixed ε takes every small triangle for a parallel one.</source>
        <translation>錯誤：det 隨三角形面積縮小，固定的 ε 會把所有小三角形都當作與射線平行。</translation>
    </message>
    <message>
        <source>The three vertices lie on one line, so there is no triangle to hit.</source>
        <translation>三個頂點共線，沒有可命中的三角形。</translation>
    </message>
    <message>
        <source>no triangle</source>
        <translation>不構成三角形</translation>
    </message>
    <message>
        <source>parallel: a miss</source>
        <translation>平行：未命中</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Is the ray parallel?</source>
        <translation>射線平行嗎？</translation>
    </message>
    <message>
        <source>Front or back?</source>
        <translation>正面還是背面？</translation>
    </message>
    <message>
        <source>The determinant is positive when the ray meets the side on which V₀, V₁, V₂ run anticlockwise.</source>
        <translation>射線從 V₀、V₁、V₂ 呈逆時針的一側射來時，行列式為正。</translation>
    </message>
    <message>
        <source>A negative determinant means the back, and culling is on, so the test ends here.</source>
        <translation>行列式為負表示背面；剔除已開啟，測試到此結束。</translation>
    </message>
    <message>
        <source>A negative determinant means the back. With culling off, both sides can be hit.</source>
        <translation>行列式為負表示背面。剔除關閉時，兩面都可以命中。</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>back: culled</source>
        <translation>背面：已剔除</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>The right-hand side</source>
        <translation>方程的右端</translation>
    </message>
    <message>
        <source>This is the ray&apos;s origin as seen from V₀, which is where u and v are measured from.</source>
        <translation>這是射線起點相對於 V₀ 的位置，u 和 v 都從 V₀ 量起。</translation>
    </message>
    <message>
        <source>Solve for %1</source>
        <translation>解出 %1</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule puts the right-hand side in place of the first edge. u is the weight β of V₁.</source>
        <translation>克拉瑪法則用右端替換第一條邊。u 就是 V₁ 的權重 β。</translation>
    </message>
    <message>
        <source>Is u in range?</source>
        <translation>u 在範圍內嗎？</translation>
    </message>
    <message>
        <source>No point of the triangle has u outside 0…1, so many misses are known before v is worked out.</source>
        <translation>三角形上各點的 u 都在 0…1 內，所以許多未命中在算 v 之前就能判定。</translation>
    </message>
    <message>
        <source>A second cross product</source>
        <translation>第二個外積</translation>
    </message>
    <message>
        <source>It serves both v and t, and is worked out only now that u has passed.</source>
        <translation>v 和 t 都要用到它；u 通過測試之後才計算。</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule puts the right-hand side in place of the second edge. v is the weight γ of V₂.</source>
        <translation>克拉瑪法則用右端替換第二條邊。v 就是 V₂ 的權重 γ。</translation>
    </message>
    <message>
        <source>Is the point inside?</source>
        <translation>該點在內部嗎？</translation>
    </message>
    <message>
        <source>All three weights must be 0 or more: u, v, and 1 − u − v.</source>
        <translation>三個權重 u、v 和 1 − u − v 都必須不小於 0。</translation>
    </message>
    <message>
        <source>Mistake: v is only held to 0…1, which accepts the whole parallelogram on the two edges.</source>
        <translation>錯誤：只要求 v 在 0…1 內，於是兩條邊張成的整個平行四邊形都被接受。</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在內部</translation>
    </message>
    <message>
        <source>t counts lengths of D from the origin, so it is a distance only if D is a unit vector.</source>
        <translation>t 是從起點算起 D 的倍數，只有 D 為單位向量時它才是距離。</translation>
    </message>
    <message>
        <source>Is it in front?</source>
        <translation>在前方嗎？</translation>
    </message>
    <message>
        <source>The equations describe a whole line, but a ray starts at its origin.</source>
        <translation>方程描述的是整條直線，而射線從起點才開始。</translation>
    </message>
    <message>
        <source>in front</source>
        <translation>在前方</translation>
    </message>
    <message>
        <source>behind: a miss</source>
        <translation>在後方：未命中</translation>
    </message>
    <message>
        <source>The hit</source>
        <translation>交點</translation>
    </message>
    <message>
        <source>One test has given the distance, the point and its barycentric weights.</source>
        <translation>一次測試同時給出了距離、交點和它的重心座標。</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Rounding has put it just past the limit, so the limit is widened by that error and no ray slips through an edge.</source>
        <translation>舍入使它略微越界，所以界限按這一誤差放寬，射線就不會從邊上漏過。</translation>
    </message>
    <message>
        <source>Mistake: the ray is on the edge, but rounding has put it just outside, and a strict comparison drops it.</source>
        <translation>錯誤：射線正好在邊上，但舍入使它略微越界，嚴格比較就把它丟掉了。</translation>
    </message>
    <message>
        <source>The unit normal N</source>
        <translation>單位法線 N</translation>
    </message>
    <message>
        <source>The normal is used as it comes, so its length scales every cosine below.</source>
        <translation>法線未經處理就直接使用，它的長度會縮放下面的每個餘弦。</translation>
    </message>
    <message>
        <source>A dot product is a cosine only between unit vectors, so the normal is divided by its length.</source>
        <translation>只有單位向量的內積才是餘弦，所以把法線除以它的長度。</translation>
    </message>
    <message>
        <source>Towards the eye: V</source>
        <translation>指向眼睛：V</translation>
    </message>
    <message>
        <source>V points from the surface back along the line of sight.</source>
        <translation>V 從表面出發，沿視線指回眼睛。</translation>
    </message>
    <message>
        <source>The ambient term</source>
        <translation>環境光項</translation>
    </message>
    <message>
        <source>A constant stands in for the light that has bounced round the room. Colours multiply channel by channel.</source>
        <translation>用一個常數代替在房間裡多次反射的光。顏色按通道分別相乘。</translation>
    </message>
    <message>
        <source>Towards the light: L</source>
        <translation>指向光源：L</translation>
    </message>
    <message>
        <source>The light is infinitely far away, so L is the same at every point.</source>
        <translation>光源在無窮遠處，所以各點的 L 都相同。</translation>
    </message>
    <message>
        <source>L points from the surface at P to the light at Q.</source>
        <translation>L 從表面上的點 P 指向位於 Q 的光源。</translation>
    </message>
    <message>
        <source>L should point at the light, but here it points the way the light travels.</source>
        <translation>L 本應指向光源，這裡卻指向光傳播的方向。</translation>
    </message>
    <message>
        <source>How squarely the light falls</source>
        <translation>光照得有多正</translation>
    </message>
    <message>
        <source>N·L is the cosine of the angle between the normal and the light.</source>
        <translation>N·L 是法線與光源方向夾角的餘弦。</translation>
    </message>
    <message>
        <source>N·L is not positive, so the light is behind the surface.</source>
        <translation>N·L 不是正數，所以光源在表面的背後。</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>受光</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>背光</translation>
    </message>
    <message>
        <source>The diffuse term</source>
        <translation>漫反射項</translation>
    </message>
    <message>
        <source>A slanting beam spreads over more surface, so it is dimmed by N·L, wherever the eye is.</source>
        <translation>斜射的光束鋪在更大的面積上，所以亮度要乘以 N·L，與眼睛的位置無關。</translation>
    </message>
    <message>
        <source>A light behind the surface adds nothing.</source>
        <translation>表面背後的光源沒有貢獻。</translation>
    </message>
    <message>
        <source>Unclamped, a light behind the surface takes light away.</source>
        <translation>不截斷時，表面背後的光源反而會減去光。</translation>
    </message>
    <message>
        <source>The mirror direction R</source>
        <translation>鏡面反射方向 R</translation>
    </message>
    <message>
        <source>R is L mirrored about the normal: where a perfect mirror would send the light.</source>
        <translation>R 是 L 關於法線的映象：理想鏡面會把光反射到這個方向。</translation>
    </message>
    <message>
        <source>The halfway vector H</source>
        <translation>半程向量 H</translation>
    </message>
    <message>
        <source>H is the normal that a mirror would need to send this light to the eye.</source>
        <translation>鏡面要把這束光反射進眼睛，它的法線就得是 H。</translation>
    </message>
    <message>
        <source>How near the highlight</source>
        <translation>離高光有多近</translation>
    </message>
    <message>
        <source>N·H is 1 at the middle of the highlight, where the normal equals H.</source>
        <translation>在高光中心，法線等於 H，N·H 為 1。</translation>
    </message>
    <message>
        <source>R·V is 1 at the middle of the highlight, where R points at the eye.</source>
        <translation>在高光中心，R 正指向眼睛，R·V 為 1。</translation>
    </message>
    <message>
        <source>The specular term</source>
        <translation>鏡面反射項</translation>
    </message>
    <message>
        <source>Light that cannot reach the surface makes no highlight, wherever its mirror direction points.</source>
        <translation>照不到表面的光不會產生高光，無論它的反射方向指向哪裡。</translation>
    </message>
    <message>
        <source>The cosine is negative: the eye is too far round to see any highlight.</source>
        <translation>餘弦為負：眼睛偏得太遠，看不到高光。</translation>
    </message>
    <message>
        <source>The power n makes the cosine fall fast, so the highlight is small; it has the colour of the light.</source>
        <translation>n 次方使餘弦迅速衰減，所以高光很小；它呈現光源的顏色。</translation>
    </message>
    <message>
        <source>The three terms together</source>
        <translation>三項相加</translation>
    </message>
    <message>
        <source>Light adds up: the ambient term once, and the other two for every light.</source>
        <translation>光可以疊加：環境光項只算一次，另外兩項每個光源各算一次。</translation>
    </message>
    <message>
        <source>Light adds up, in each of red, green and blue.</source>
        <translation>光在紅、綠、藍三個通道上分別疊加。</translation>
    </message>
    <message>
        <source>The colour on the screen</source>
        <translation>螢幕上的顏色</translation>
    </message>
    <message>
        <source>A screen cannot go beyond white, so the excess is cut off before rounding to 8 bits.</source>
        <translation>螢幕不能比白色更亮，所以先截去超出的部分，再捨入為 8 位元。</translation>
    </message>
    <message>
        <source>The screen has 8 bits for each channel, so the intensity is rounded to one of 256 levels.</source>
        <translation>螢幕的每個通道有 8 位元，所以強度被捨入到 256 級之一。</translation>
    </message>
    <message>
        <source>%1 (light %2)</source>
        <translation>%1（光源 %2）</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>沒有方向</translation>
    </message>
    <message>
        <source>This term is switched off.</source>
        <translation>這一項已關閉。</translation>
    </message>
    <message>
        <source>Exact sphere</source>
        <translation>精確球面</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>長方體</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>三葉結</translation>
    </message>
    <message>
        <source>black has no hue; turn ka and kd down instead</source>
        <translation>黑色沒有色相；請改為調低 ka 和 kd</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Gives ka and kd this hue, and keeps their strength.</source>
        <translation>把 ka 和 kd 設為這種色相，強度保持不變。</translation>
    </message>
    <message>
        <source>Ambient ka</source>
        <translation>環境光 ka</translation>
    </message>
    <message>
        <source>The share of ambient light reflected.</source>
        <translation>環境光被反射的比例。</translation>
    </message>
    <message>
        <source>Diffuse kd</source>
        <translation>漫反射 kd</translation>
    </message>
    <message>
        <source>The share of light scattered evenly.</source>
        <translation>光被均勻散射的比例。</translation>
    </message>
    <message>
        <source>Specular ks</source>
        <translation>鏡面反射 ks</translation>
    </message>
    <message>
        <source>The strength of the highlight.</source>
        <translation>高光的強度。</translation>
    </message>
    <message>
        <source>Shininess n</source>
        <translation>高光指數 n</translation>
    </message>
    <message>
        <source>The larger, the tighter the highlight.</source>
        <translation>數值越大，高光越集中。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>精細度</translation>
    </message>
    <message>
        <source>The number of segments round a curved shape.</source>
        <translation>曲面形狀一周的分段數。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>In degrees, about x, then y, then z.</source>
        <translation>以度為單位，依次繞 x、y、z 軸。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>A sphere&apos;s radius, or half of a box&apos;s side. A negative factor mirrors.</source>
        <translation>球的半徑，或長方體邊長的一半。負數表示映象。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可見</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>光源 %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>點光源</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Towards the light</source>
        <translation>指向光源的方向</translation>
    </message>
    <message>
        <source>A directional light lies infinitely far away in this direction.</source>
        <translation>平行光的光源在這個方向的無窮遠處。</translation>
    </message>
    <message>
        <source>Intensity Ip</source>
        <translation>光強 Ip</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Ambient light Ia</source>
        <translation>環境光 Ia</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色對應的強度</translation>
    </message>
    <message>
        <source>The intensity that the screen shows at full brightness.</source>
        <translation>螢幕以最大亮度顯示的強度。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>null follows the theme.</source>
        <translation>null 表示跟隨主題。</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制點</translation>
    </message>
    <message>
        <source>What dragging does to the selected object.</source>
        <translation>拖曳對所選物體起什麼作用。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Selected object</source>
        <translation>所選物體</translation>
    </message>
    <message>
        <source>Selected light</source>
        <translation>所選光源</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>The objects, their materials and the lights.</source>
        <translation>物體、它們的材質以及光源。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材質</translation>
    </message>
    <message>
        <source>a scale factor cannot be zero, or nearer to it than %1</source>
        <translation>縮放係數不能為零，絕對值也不能小於 %1</translation>
    </message>
    <message>
        <source>a scene may show at most %1 triangles; lower the detail</source>
        <translation>一個場景最多顯示 %1 個三角形；請降低精細度</translation>
    </message>
    <message>
        <source>Barycentric coordinates</source>
        <translation>重心座標</translation>
    </message>
    <message>
        <source>Three numbers name a point</source>
        <translation>三個數確定一個點</translation>
    </message>
    <message>
        <source>Drag P to each corner and ask for the weights before showing them. Then try an edge.</source>
        <translation>把 P 依次拖到各個頂點，先讓大家說出權重再揭曉。然後試試邊上的點。</translation>
    </message>
    <message>
        <source>A weight is a share of the area</source>
        <translation>權重就是面積的佔比</translation>
    </message>
    <message>
        <source>Stress that A&apos;s weight is the piece opposite A. Key 2 shows what happens otherwise.</source>
        <translation>強調 A 的權重對應 A 對面的那一塊。按 2 可以看到弄錯的後果。</translation>
    </message>
    <message>
        <source>Outside, an area is negative</source>
        <translation>在外部，面積為負</translation>
    </message>
    <message>
        <source>Add up the three signed areas aloud. Then press 1: without signs, P passes for inside.</source>
        <translation>帶著大家把三個有向面積加起來。再按 1：沒有符號，P 就被誤判為在內部。</translation>
    </message>
    <message>
        <source>The signs say where P is</source>
        <translation>符號說明 P 在哪裡</translation>
    </message>
    <message>
        <source>Call out a pattern of signs, and have the class direct P there.</source>
        <translation>報出一組符號，讓同學們指揮把 P 移到那裡。</translation>
    </message>
    <message>
        <source>The same weights by Cramer&apos;s rule</source>
        <translation>用克拉瑪法則求同樣的權重</translation>
    </message>
    <message>
        <source>Each determinant is twice one of the areas. This system returns in the ray–triangle test.</source>
        <translation>每個行列式都是某塊面積的兩倍。射線與三角形求交時還會用到這個方程組。</translation>
    </message>
    <message>
        <source>What a graphics card does</source>
        <translation>顯示卡是怎麼做的</translation>
    </message>
    <message>
        <source>An edge function is linear in P, so it can be stepped from pixel to pixel. End on the costs.</source>
        <translation>邊函數對 P 是線性的，所以可以逐像素遞推。最後講運算量。</translation>
    </message>
    <message>
        <source>Special points have simple weights</source>
        <translation>特殊點的權重很簡單</translation>
    </message>
    <message>
        <source>Make one angle a right angle, and ask where O and H have gone.</source>
        <translation>把一個角拖成直角，問問 O 和 H 到哪裡去了。</translation>
    </message>
    <message>
        <source>Affine maps keep the weights</source>
        <translation>仿射變換保持權重不變</translation>
    </message>
    <message>
        <source>This is why weights found on the screen serve in space, until perspective comes in.</source>
        <translation>所以在螢幕上求出的權重也適用於空間中，直到引入透視為止。</translation>
    </message>
    <message>
        <source>Thin triangles need care</source>
        <translation>狹長三角形要當心</translation>
    </message>
    <message>
        <source>Ask which digits of 1001.5752 a float can keep.</source>
        <translation>問問 float 能保留 1001.5752 的哪幾位。</translation>
    </message>
    <message>
        <source>Z-buffer, Phong and realistic rendering</source>
        <translation>Z 緩衝、Phong 與真實感渲染</translation>
    </message>
    <message>
        <source>From a triangle to its first pixel</source>
        <translation>從三角形到第一個像素</translation>
    </message>
    <message>
        <source>The set-up is done once. After it, a pixel costs three additions and a comparison.</source>
        <translation>初始化只做一次。之後每個像素只需三次加法和一次比較。</translation>
    </message>
    <message>
        <source>The depth test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>Both triangles cover this pixel. Ask who wins before the test is shown.</source>
        <translation>兩個三角形都覆蓋這個像素。先問誰會勝出，再展示測試。</translation>
    </message>
    <message>
        <source>Who owns a shared edge?</source>
        <translation>公共邊歸誰？</translation>
    </message>
    <message>
        <source>Keys 1 and 2 show the two simple rules: one draws the edge twice, and the other leaves a crack.</source>
        <translation>按 1 和 2 可看兩種簡單規則：一種把這條邊畫兩次，另一種留下裂縫。</translation>
    </message>
    <message>
        <source>No order of painting gets this right</source>
        <translation>任何繪製順序都畫不對</translation>
    </message>
    <message>
        <source>Press 4 to take the depth test away, and ask for an order that would work.</source>
        <translation>按 4 去掉深度測試，再請大家找一個可行的順序。</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>What did I click?</source>
        <translation>我點中了什麼？</translation>
    </message>
    <message>
        <source>Click a few objects. All that the program is given is two whole numbers.</source>
        <translation>按一下幾個物體。程式得到的只有兩個整數。</translation>
    </message>
    <message>
        <source>A click is a ray</source>
        <translation>一次按一下就是一條射線</translation>
    </message>
    <message>
        <source>Orbit until the class can see the ray pass through the little screen.</source>
        <translation>轉動視角，直到大家看清射線穿過那塊小螢幕。</translation>
    </message>
    <message>
        <source>Does the ray hit this triangle?</source>
        <translation>射線命中這個三角形了嗎？</translation>
    </message>
    <message>
        <source>The numbers are small enough to follow on paper. Pause before u and before t.</source>
        <translation>這些數很小，可以跟著筆算。在求 u 和求 t 之前停一停。</translation>
    </message>
    <message>
        <source>The test that is often forgotten</source>
        <translation>常被忘記的那項測試</translation>
    </message>
    <message>
        <source>u and v both pass. Press 3 to leave out the test of their sum.</source>
        <translation>u 和 v 都通過了。按 3 去掉對兩者之和的測試。</translation>
    </message>
    <message>
        <source>Never a fixed epsilon</source>
        <translation>不要用固定的 ε</translation>
    </message>
    <message>
        <source>Press 1, and the triangle vanishes. Ask what would happen to a model in kilometres.</source>
        <translation>按 1，三角形就消失了。問問以千米為單位的模型會怎樣。</translation>
    </message>
    <message>
        <source>The nearest hit wins</source>
        <translation>最近的交點勝出</translation>
    </message>
    <message>
        <source>The ray meets three objects. The order of the list must not matter.</source>
        <translation>射線遇到三個物體。結果不應取決於列表的順序。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在讀取 %1…</translation>
    </message>
    <message>
        <source>%1

Locate this file? If not, the document keeps its name for later.</source>
        <translation>%1

要查詢這個檔案嗎？不查詢的話，文件會保留它的名字，留待以後。</translation>
    </message>
    <message>
        <source>Locate a file</source>
        <translation>查詢檔案</translation>
    </message>
    <message>
        <source>a face uses %1 number %2, but there are %3</source>
        <translation>某個面用到第 %2 個 %1，但總共只有 %3 個</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>其中沒有三角形</translation>
    </message>
    <message>
        <source>a coordinate is not a number, or is beyond the limit of ±%1</source>
        <translation>某個座標不是數，或超過了 ±%1 的上限</translation>
    </message>
    <message>
        <source>materials left out: %1</source>
        <translation>未載入材質：%1</translation>
    </message>
    <message>
        <source>it cannot be read as %1 (%2)</source>
        <translation>無法按 %1 格式讀取（%2）</translation>
    </message>
    <message>
        <source>the material “%1” is not defined</source>
        <translation>材質「%1」沒有定義</translation>
    </message>
    <message>
        <source>it has %1 materials; those after the first %2 share one</source>
        <translation>共有 %1 種材質；前 %2 種之後的共用同一種</translation>
    </message>
    <message>
        <source>none of its triangles has any area</source>
        <translation>所有三角形的面積都為零</translation>
    </message>
    <message>
        <source>triangles with no area were skipped: %1</source>
        <translation>已跳過面積為零的三角形：%1 個</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一個數</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is not a face&apos;s corner</source>
        <translation>「%1」不是面的頂點</translation>
    </message>
    <message>
        <source>more than the limit of %1 triangles</source>
        <translation>超過了 %1 個三角形的上限</translation>
    </message>
    <message>
        <source>a polygon has more than the limit of %1 corners</source>
        <translation>某個多邊形超過了 %1 個頂點的上限</translation>
    </message>
    <message>
        <source>a face needs at least three corners</source>
        <translation>一個面至少需要三個頂點</translation>
    </message>
    <message>
        <source>this is not a line of a PLY header</source>
        <translation>這不是 PLY 檔案頭中應有的行</translation>
    </message>
    <message>
        <source>its PLY header is incomplete</source>
        <translation>PLY 檔案頭不完整</translation>
    </message>
    <message>
        <source>it is cut short: it promises %1 %2, and holds %3</source>
        <translation>檔案被截斷：聲明瞭 %1 個 %2，實際只有 %3 個</translation>
    </message>
    <message>
        <source>a facet needs exactly three corners</source>
        <translation>一個 facet 必須恰有三個頂點</translation>
    </message>
    <message>
        <source>it is cut short: it does not end with “endsolid”</source>
        <translation>檔案被截斷：結尾沒有「endsolid」</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>你的模型</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>A model has one for each material, from 0.</source>
        <translation>模型的每種材質對應一個部件，從 0 起。</translation>
    </message>
    <message>
        <source>no model has been opened</source>
        <translation>尚未開啟模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The file that the objects of shape “model” come from.</source>
        <translation>形狀為「model」的物體所來自的檔案。</translation>
    </message>
    <message>
        <source>needs the path of a file</source>
        <translation>需要檔案的路徑</translation>
    </message>
    <message>
        <source>A file that becomes the scene, in its own coordinates. It can also be dropped on the window.</source>
        <translation>該檔案將成為整個場景，保持它自己的座標。也可以把檔案拖放到視窗上。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查詢…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>無法讀取。</translation>
    </message>
    <message>
        <source>needs the path of a file, or null</source>
        <translation>需要檔案的路徑，或 null</translation>
    </message>
    <message>
        <source>Why textures bend</source>
        <translation>紋理為何會彎折</translation>
    </message>
    <message>
        <source>Equal steps on the screen land ever farther apart on the floor. Tilt it face on, and the two pictures agree.</source>
        <translation>螢幕上等距的點，落到地面上越遠越稀。把它轉到正對視線，兩幅圖就一致了。</translation>
    </message>
    <message>
        <source>Divide by w</source>
        <translation>除以 w</translation>
    </message>
    <message>
        <source>These numbers work out on paper. Afterwards a ray finds the same corrected weights.</source>
        <translation>這些數可以筆算。之後用射線也能求得同樣的校正權重。</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>far</source>
        <translation>遠平面</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>The part of the picture that is shown.</source>
        <translation>影像中顯示出來的部分。</translation>
    </message>
    <message>
        <source>(%1, %2) is outside the resolution of %3×%4; pixels count from 0</source>
        <translation>(%1, %2) 超出了解析度 %3×%4；像素從 0 開始計數</translation>
    </message>
    <message>
        <source>Samples estimate area</source>
        <translation>用取樣估計面積</translation>
    </message>
    <message>
        <source>Two of the four samples are covered, so the pixel is a half-and-half mix. Compare it with the exact area.</source>
        <translation>四個取樣點有兩個被覆蓋，所以兩種顏色各佔一半。再與精確面積比較。</translation>
    </message>
    <message>
        <source>What MSAA cannot smooth</source>
        <translation>MSAA 平滑不了什麼</translation>
    </message>
    <message>
        <source>MSAA shades once a pixel, so painted stripes stay jagged. Ask what supersampling pays to smooth them.</source>
        <translation>MSAA 每個像素只著色一次，所以畫上去的條紋仍有鋸齒。問問超取樣為此付出了什麼代價。</translation>
    </message>
    <message>
        <source>A box is where slabs overlap</source>
        <translation>包圍盒是幾個平板的交集</translation>
    </message>
    <message>
        <source>A slab is the space between two parallel planes. The ray is in the box while it is in every slab at once.</source>
        <translation>平板是兩個平行平面之間的空間。射線同時在所有平板內時，它就在包圍盒內。</translation>
    </message>
    <message>
        <source>Parallel to the %1 slab</source>
        <translation>平行於 %1 平板</translation>
    </message>
    <message>
        <source>The ray never crosses these planes, so it is between them for every t or for none. Nothing is divided by zero.</source>
        <translation>射線永遠不會穿過這兩個平面，所以要麼始終在其間，要麼始終不在。無需除以零。</translation>
    </message>
    <message>
        <source>always inside</source>
        <translation>始終在內</translation>
    </message>
    <message>
        <source>never inside: a miss</source>
        <translation>始終在外：未命中</translation>
    </message>
    <message>
        <source>Each plane fixes one coordinate, so one division gives the t at which the ray&apos;s line crosses it.</source>
        <translation>每個平面固定一個座標，所以一次除法就得到射線所在直線穿過它時的 t。</translation>
    </message>
    <message>
        <source>Dividing by zero gives infinities, which happen to give the right answer here.</source>
        <translation>除以零得到無窮大，在這裡恰好能給出正確答案。</translation>
    </message>
    <message>
        <source>Mistake: the origin lies in one of the planes, and 0·∞ is not a number.</source>
        <translation>錯誤：起點位於其中一個平面內，而 0·∞ 不是一個數。</translation>
    </message>
    <message>
        <source>Cross the two %1 planes</source>
        <translation>穿過兩個 %1 平面</translation>
    </message>
    <message>
        <source>The ray runs up this axis, so it meets the min plane first.</source>
        <translation>射線沿此軸的正方向前進，所以先遇到 min 平面。</translation>
    </message>
    <message>
        <source>The ray runs down this axis and meets the max plane first, so the two are swapped.</source>
        <translation>射線沿此軸的負方向前進，先遇到 max 平面，所以要交換兩者。</translation>
    </message>
    <message>
        <source>Mistake: the ray meets the max plane first. Unswapped, the interval ends before it begins.</source>
        <translation>錯誤：射線先遇到 max 平面。不交換的話，區間還沒開始就結束了。</translation>
    </message>
    <message>
        <source>Near and far on %1</source>
        <translation>%1 方向的近端與遠端</translation>
    </message>
    <message>
        <source>Keep what the %1 slab shares</source>
        <translation>與 %1 平板取交集</translation>
    </message>
    <message>
        <source>The ray is in all the slabs only after its last way in, and before its first way out.</source>
        <translation>只有在最後一次進入之後、第一次離開之前，射線才在所有平板內。</translation>
    </message>
    <message>
        <source>Is anything left?</source>
        <translation>交集還剩下什麼？</translation>
    </message>
    <message>
        <source>For these t the line is in every slab. One value is enough, since the boundary counts.</source>
        <translation>對於這些 t，直線在每個平板內。邊界也算，所以只剩一個值也夠。</translation>
    </message>
    <message>
        <source>The line leaves one slab before it enters another, so it is never in the box.</source>
        <translation>直線還沒進入一個平板，就已離開另一個，所以從不在包圍盒內。</translation>
    </message>
    <message>
        <source>Mistake: every comparison with something that is not a number is false, so the box is missed.</source>
        <translation>錯誤：與非數值的任何比較都為假，於是漏掉了包圍盒。</translation>
    </message>
    <message>
        <source>false: a miss</source>
        <translation>為假：未命中</translation>
    </message>
    <message>
        <source>The interval holds t = 0, so the origin is inside, and the hit is the way out.</source>
        <translation>區間包含 t = 0，所以起點在內部，交點就是出口。</translation>
    </message>
    <message>
        <source>The %1 slab gave this t, so one of its planes is the face that is hit.</source>
        <translation>這個 t 來自 %1 平板，所以命中的面是它的兩個平面之一。</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>a hit from inside</source>
        <translation>從內部命中</translation>
    </message>
    <message>
        <source>not a number: a miss</source>
        <translation>非數值：未命中</translation>
    </message>
    <message>
        <source>no overlap: a miss</source>
        <translation>沒有交集：未命中</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>射線</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Of any length but zero; t counts in units of it.</source>
        <translation>長度任意，但不能為零；t 以它為單位。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Where the figure is seen from; null fits the view to the figure.</source>
        <translation>觀察圖形的位置；為 null 時自動適應圖形。</translation>
    </message>
    <message>
        <source>Put the ray into the sphere&apos;s equation</source>
        <translation>把射線代入球面方程</translation>
    </message>
    <message>
        <source>A point of the ray is on the sphere when it is r away from the centre. Multiplied out, that is a quadratic in t.</source>
        <translation>射線上的點與球心相距 r 時就在球面上。展開後是關於 t 的二次方程。</translation>
    </message>
    <message>
        <source>The origin, seen from the centre</source>
        <translation>從球心看起點</translation>
    </message>
    <message>
        <source>Only where the ray starts relative to the sphere matters.</source>
        <translation>重要的只是射線起點相對於球的位置。</translation>
    </message>
    <message>
        <source>c is f(0). It is negative, so the origin is inside the sphere.</source>
        <translation>c 就是 f(0)。它為負，所以起點在球內。</translation>
    </message>
    <message>
        <source>c is f(0). It is zero, so the origin is on the sphere.</source>
        <translation>c 就是 f(0)。它為零，所以起點在球面上。</translation>
    </message>
    <message>
        <source>c is f(0). It is positive, so the origin is outside the sphere.</source>
        <translation>c 就是 f(0)。它為正，所以起點在球外。</translation>
    </message>
    <message>
        <source>The three coefficients</source>
        <translation>三個係數</translation>
    </message>
    <message>
        <source>The textbook&apos;s discriminant</source>
        <translation>教科書上的判別式</translation>
    </message>
    <message>
        <source>Mistake: for a small, far sphere b² and 4ac share nearly all their digits, and their difference is mostly rounding.</source>
        <translation>錯誤：球又小又遠時，b² 與 4ac 幾乎每一位都相同，它們的差主要是舍入誤差。</translation>
    </message>
    <message>
        <source>Its sign tells how many roots there are. It is right on paper, but can lose its digits in a computer.</source>
        <translation>它的符號決定根的個數。紙面上它是對的，但在計算機中可能丟失有效數字。</translation>
    </message>
    <message>
        <source>The same number, without cancellation</source>
        <translation>同一個數，避免相減抵消</translation>
    </message>
    <message>
        <source>b² − 4ac lost the answer to rounding. h, from the centre to the line&apos;s closest point, stays small and keeps it.</source>
        <translation>b² − 4ac 因舍入丟掉了答案。h 從球心指向直線上的最近點，數值很小，保住了答案。</translation>
    </message>
    <message>
        <source>h runs from the centre to the line&apos;s closest point, so Δ only asks whether that point is within r.</source>
        <translation>h 從球心指向直線上的最近點，所以 Δ 只是在問這個點是否在 r 以內。</translation>
    </message>
    <message>
        <source>The parabola stays above zero: the line passes the sphere by.</source>
        <translation>拋物線始終在零的上方：直線從球旁經過。</translation>
    </message>
    <message>
        <source>The parabola just touches zero: the line is a tangent, which counts as a hit.</source>
        <translation>拋物線恰好碰到零：直線與球相切，也算命中。</translation>
    </message>
    <message>
        <source>The parabola crosses zero twice: the line goes in and comes out again.</source>
        <translation>拋物線兩次穿過零：直線進入球，又從球中穿出。</translation>
    </message>
    <message>
        <source>no root: a miss</source>
        <translation>沒有實根：未命中</translation>
    </message>
    <message>
        <source>one root</source>
        <translation>一個根</translation>
    </message>
    <message>
        <source>two roots</source>
        <translation>兩個根</translation>
    </message>
    <message>
        <source>How many roots?</source>
        <translation>有幾個根？</translation>
    </message>
    <message>
        <source>The roots</source>
        <translation>求根</translation>
    </message>
    <message>
        <source>With Δ = 0 the two roots are one: the closest point itself.</source>
        <translation>Δ = 0 時兩根重合，就是最近點本身。</translation>
    </message>
    <message>
        <source>They lie half a chord before and after the closest point. The line enters at t₁ and leaves at t₂.</source>
        <translation>它們在最近點前後各半條弦處。直線在 t₁ 進入，在 t₂ 離開。</translation>
    </message>
    <message>
        <source>The roots lie on both sides of the origin, so it is inside, and the hit is the way out.</source>
        <translation>兩根分別在起點兩側，所以起點在球內，交點就是出口。</translation>
    </message>
    <message>
        <source>Both roots are negative, so the whole sphere is behind the origin.</source>
        <translation>兩根都為負，所以整個球都在起點後方。</translation>
    </message>
    <message>
        <source>Mistake: giving up here loses every ray that starts inside the sphere, such as one refracted into glass.</source>
        <translation>錯誤：在這裡放棄，會漏掉所有從球內出發的射線，例如折射進玻璃的那一條。</translation>
    </message>
    <message>
        <source>Is the first root in front?</source>
        <translation>第一個根在前方嗎？</translation>
    </message>
    <message>
        <source>Is the second root in front?</source>
        <translation>第二個根在前方嗎？</translation>
    </message>
    <message>
        <source>behind the origin</source>
        <translation>在起點後方</translation>
    </message>
    <message>
        <source>The smallest root that is not negative gives the point. A sphere&apos;s normal points away from its centre.</source>
        <translation>最小的非負根給出交點。球面的法線背離球心。</translation>
    </message>
    <message>
        <source>a tangent: a hit</source>
        <translation>相切：命中</translation>
    </message>
    <message>
        <source>Undo the drawing, one matrix at a time</source>
        <translation>逐個矩陣，把繪製過程逆回去</translation>
    </message>
    <message>
        <source>Drawing went world, view, NDC, screen; picking walks back. Dwell on the similar triangles.</source>
        <translation>繪製依次經過世界空間、觀察空間、NDC 和螢幕；拾取則原路返回。在相似三角形處多停留一會兒。</translation>
    </message>
    <message>
        <source>Right in the middle, wrong at the side</source>
        <translation>中間對，兩邊錯</translation>
    </message>
    <message>
        <source>Press 5 to leave the aspect ratio out. Click about, and ask the class to name the fault.</source>
        <translation>按 5 漏掉寬高比。四處點選，讓學生說出錯在哪裡。</translation>
    </message>
    <message>
        <source>Most triangles are never tested</source>
        <translation>大多數三角形從不被測試</translation>
    </message>
    <message>
        <source>Step down through the knot&apos;s boxes. Then try the other three searches, and compare the tests.</source>
        <translation>沿著紐結的包圍盒逐層單步深入。再試試另外三種搜尋，比較測試次數。</translation>
    </message>
    <message>
        <source>Every wall lights every other</source>
        <translation>每面牆都照亮其他的牆</translation>
    </message>
    <message>
        <source>Write one equation on the board, then step through the first sweep. Only the ceiling has light to give.</source>
        <translation>在黑板上寫出一個方程，再逐步簡報第一輪。此時只有天花板有光可給。</translation>
    </message>
    <message>
        <source>What the ambient term stands in for</source>
        <translation>環境光項代替了什麼</translation>
    </message>
    <message>
        <source>Ask where the red on the tall block comes from. Then orbit: the light does not depend on the eye.</source>
        <translation>提問：高方塊上的紅色從哪裡來？然後轉動視角：光照與眼睛的位置無關。</translation>
    </message>
    <message>
        <source>texture left out: %1</source>
        <translation>未載入紋理：%1</translation>
    </message>
    <message>
        <source>not a PNG, JPEG or BMP image</source>
        <translation>不是 PNG、JPEG 或 BMP 影像</translation>
    </message>
    <message>
        <source>larger than the limit of %1 pixels a side</source>
        <translation>超過了每邊 %1 像素的上限</translation>
    </message>
    <message>
        <source>The texture&apos;s colour T</source>
        <translation>紋理顏色 T</translation>
    </message>
    <message>
        <source>One pixel&apos;s history</source>
        <translation>一個像素的歷史</translation>
    </message>
    <message>
        <source>Each fragment is compared only with the stored depth. The torus comes later, but loses.</source>
        <translation>每個片元只與已存的深度比較。圓環後畫，卻沒有勝出。</translation>
    </message>
    <message>
        <source>When two depths are one</source>
        <translation>兩個深度變成一個</translation>
    </message>
    <message>
        <source>One step of depth is wider than the gap between the walls. Moving the near plane cures it; the far plane does not.</source>
        <translation>一級深度比兩面牆的間距還大。移動近平面可以解決，移動遠平面卻不行。</translation>
    </message>
    <message>
        <source>Three terms make the picture</source>
        <translation>三個分量合成畫面</translation>
    </message>
    <message>
        <source>Orbit the view: only the specular term follows the eye.</source>
        <translation>轉動視角：只有鏡面反射隨視點變化。</translation>
    </message>
    <message>
        <source>One point, by hand</source>
        <translation>手算一個點</translation>
    </message>
    <message>
        <source>Normalise first. Afterwards drag V through the lobe: the diffuse term stays as it is.</source>
        <translation>先正規化。算完後拖曳 V 掃過波瓣：漫反射保持不變。</translation>
    </message>
    <message>
        <source>The lost highlight</source>
        <translation>丟失的高光</translation>
    </message>
    <message>
        <source>Gouraud lights only the vertices. Raise the density until the highlight returns.</source>
        <translation>Gouraud 只在頂點計算光照。提高網格密度，直到高光重現。</translation>
    </message>
    <message>
        <source>An exam question</source>
        <translation>一道考題</translation>
    </message>
    <message>
        <source>Let the class find both values of z first. The larger wins; then light that point.</source>
        <translation>先讓大家求出兩個 z。較大者勝出，再計算該點的光照。</translation>
    </message>
    <message>
        <source>A cheap test first: the sphere</source>
        <translation>先做便宜的測試：包圍球</translation>
    </message>
    <message>
        <source>Drag the ray off the sphere, and watch the parabola lift off the axis.</source>
        <translation>把射線拖離球面，觀察拋物線如何離開橫軸。</translation>
    </message>
    <message>
        <source>Each axis gives an interval of t. Drag the ray until the two no longer overlap.</source>
        <translation>每個軸給出 t 的一個區間。拖曳射線，直到兩個區間不再重疊。</translation>
    </message>
    <message>
        <source>A pixel is a tree of rays</source>
        <translation>一個像素就是一棵光線樹</translation>
    </message>
    <message>
        <source>At each hit, ask the class which rays come next. Then watch the colours sum back to the pixel.</source>
        <translation>每次擊中時，問學生接下來有哪些光線。然後看顏色如何累加回像素。</translation>
    </message>
    <message>
        <source>When light cannot get out</source>
        <translation>光出不去的時候</translation>
    </message>
    <message>
        <source>Lower the index until the second ray escapes. Key 2 shows the block when total reflection is forgotten.</source>
        <translation>降低折射率，直到第二條光線射出。按 2 可看到忘記全反射時玻璃塊的樣子。</translation>
    </message>
    <message>
        <source>A shadow is what the light cannot see</source>
        <translation>陰影就是光源看不到的地方</translation>
    </message>
    <message>
        <source>Test P by the map, then by a ray. Keys 1 and 2 show too little bias and too much.</source>
        <translation>先用貼圖、再用光線測試 P。按 1 和 2 分別顯示偏移過小和過大。</translation>
    </message>
    <message>
        <source>Why shadows have soft edges</source>
        <translation>陰影的邊緣為什麼是柔和的</translation>
    </message>
    <message>
        <source>Ask how much of the lamp an ant at P would see. Then shrink the lamp to a point.</source>
        <translation>問學生：P 處的螞蟻能看到燈的多大部分？然後把燈縮成一個點。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>The buffers&apos; width and height, in pixels.</source>
        <translation>緩衝區的寬和高，以像素計。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>紋理</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>過濾</translation>
    </message>
    <message>
        <source>How texels are mixed into one colour.</source>
        <translation>如何把紋素混合成一種顏色。</translation>
    </message>
    <message>
        <source>Nearest texel</source>
        <translation>最近紋素</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>雙線性</translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation>Mipmap</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>環繞方式</translation>
    </message>
    <message>
        <source>What lies outside the image.</source>
        <translation>影像之外是什麼。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>鉗制</translation>
    </message>
    <message>
        <source>Mirrored repeat</source>
        <translation>鏡像重複</translation>
    </message>
    <message>
        <source>Your image</source>
        <translation>你的影像</translation>
    </message>
    <message>
        <source>A PNG, JPEG or BMP file.</source>
        <translation>PNG、JPEG 或 BMP 檔案。</translation>
    </message>
    <message>
        <source>The file that a document refers to.</source>
        <translation>文件所引用的檔案。</translation>
    </message>
    <message>
        <source>Its colour multiplies ka and kd.</source>
        <translation>它的顏色與 ka 和 kd 相乘。</translation>
    </message>
    <message>
        <source>None, or the model&apos;s own</source>
        <translation>無，或模型自帶的</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木紋</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>How a point of the object gets its (u, v).</source>
        <translation>物體上的點如何得到 (u, v)。</translation>
    </message>
    <message>
        <source>To suit the shape</source>
        <translation>隨形狀而定</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cylindrical</source>
        <translation>柱面</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>平鋪次數</translation>
    </message>
    <message>
        <source>How many times the image repeats each way.</source>
        <translation>影像在每個方向上重複多少次。</translation>
    </message>
    <message>
        <source>The image repeats, so only the fraction of each coordinate counts.</source>
        <translation>影像不斷重複，所以每個座標只取小數部分。</translation>
    </message>
    <message>
        <source>The image&apos;s edge goes on for ever, so each coordinate stops at 0 or 1.</source>
        <translation>影像的邊緣無限延伸，所以每個座標止於 0 或 1。</translation>
    </message>
    <message>
        <source>Every second copy of the image is mirrored, so each coordinate folds back into 0…1.</source>
        <translation>影像每隔一份映象一次，所以每個座標都折回 0…1。</translation>
    </message>
    <message>
        <source>Back into the image</source>
        <translation>回到影像之內</translation>
    </message>
    <message>
        <source>The level of detail λ</source>
        <translation>細節層級 λ</translation>
    </message>
    <message>
        <source>One pixel spans ρ texels. Each level halves that, so at level log₂ ρ it spans one; λ stays among the levels that there are.</source>
        <translation>一個像素跨越 ρ 個紋素。每升一級就減半，所以在第 log₂ ρ 級正好跨越一個；λ 不超出現有的層級。</translation>
    </message>
    <message>
        <source>Rows count down while v runs up, and taking ½ off puts the texels&apos; centres on whole numbers.</source>
        <translation>列號向下增加而 v 向上增加；減去 ½ 使紋素中心落在整數上。</translation>
    </message>
    <message>
        <source>v is taken for the row as it stands, although rows count down and v runs up.</source>
        <translation>直接把 v 當作列號，可是列號向下增加而 v 向上增加。</translation>
    </message>
    <message>
        <source>The ½ is left out, so each texel&apos;s colour lands on its corner, not on its centre.</source>
        <translation>漏掉了 ½，於是每個紋素的顏色落在它的角上，而不是中心。</translation>
    </message>
    <message>
        <source>The place in level %1</source>
        <translation>在第 %1 級中的位置</translation>
    </message>
    <message>
        <source>The place among the texels</source>
        <translation>在紋素間的位置</translation>
    </message>
    <message>
        <source>The four texels&apos; shares</source>
        <translation>四個紋素的份額</translation>
    </message>
    <message>
        <source>The place is %1 to the right of texel (%2, %3) and %4 below it. Each texel&apos;s share is the area of the rectangle opposite.</source>
        <translation>該位置在紋素 (%2, %3) 右側 %1、下方 %4 處。每個紋素的份額是它對面那個矩形的面積。</translation>
    </message>
    <message>
        <source>The colour in level %1</source>
        <translation>第 %1 級中的顏色</translation>
    </message>
    <message>
        <source>Rounding the place picks texel (%1, %2), whose colour is taken as it is.</source>
        <translation>把位置四捨五入，選中紋素 (%1, %2)，直接取它的顏色。</translation>
    </message>
    <message>
        <source>The four texels round the place are mixed by their shares.</source>
        <translation>把該位置周圍的四個紋素按份額混合。</translation>
    </message>
    <message>
        <source>The fraction of λ blends the two levels, so that no line shows where one gives way to the next.</source>
        <translation>用 λ 的小數部分混合兩級，這樣兩級交界處就不會出現分界線。</translation>
    </message>
    <message>
        <source>The image is thrown on from the front, so x gives u and y gives v.</source>
        <translation>影像從正面投上去，所以 x 給出 u，y 給出 v。</translation>
    </message>
    <message>
        <source>The image is rolled round the y axis: the angle atan2(x, z) in degrees gives u, and the height gives v.</source>
        <translation>影像繞 y 軸捲起：角度 atan2(x, z)（以度計）給出 u，高度給出 v。</translation>
    </message>
    <message>
        <source>The image is a map of the globe: the longitude in degrees gives u, and the latitude gives v.</source>
        <translation>影像就像世界地圖：經度（以度計）給出 u，緯度給出 v。</translation>
    </message>
    <message>
        <source>The image is thrown on from above, so x gives u and −z gives v.</source>
        <translation>影像從上方投下來，所以 x 給出 u，−z 給出 v。</translation>
    </message>
    <message>
        <source>Each side of the box has a copy of the image, so the place across and up that side gives u and v.</source>
        <translation>盒子的每個面各有一份影像，點在該面上的橫向和縱向位置給出 u 和 v。</translation>
    </message>
    <message>
        <source>The texture coordinates</source>
        <translation>紋理座標</translation>
    </message>
    <message>
        <source>Each vertex has a place in the image, and the point&apos;s weights blend the three.</source>
        <translation>每個頂點在影像中都有一個位置，用該點的權重把三者混合。</translation>
    </message>
    <message>
        <source>%1 From here on, ka and kd are multiplied by T.</source>
        <translation>%1此後 ka 和 kd 都乘以 T。</translation>
    </message>
    <message>
        <source>The light times the texture</source>
        <translation>光照乘以紋理</translation>
    </message>
    <message>
        <source>The light was found before the texture was looked up, so T multiplies all of it, the highlight too.</source>
        <translation>光照是在查紋理之前算好的，所以 T 乘的是全部光照，包括高光。</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Weights make new vertices</source>
        <translation>權重生成新頂點</translation>
    </message>
    <message>
        <source>The tessellator gives only (u, v, w). Ask what the corners must carry for P to find its height.</source>
        <translation>細分器只給出 (u, v, w)。問一問：角點要帶上什麼，P 才能找到自己的高度？</translation>
    </message>
    <message>
        <source>Why each edge has its own level</source>
        <translation>為什麼每條邊各有級別</translation>
    </message>
    <message>
        <source>Press 1 to let each patch cut the shared edge its own way, and read the gap off the plot.</source>
        <translation>按 1 讓兩個面片各自劃分公共邊，再從曲線圖上讀出縫隙。</translation>
    </message>
    <message>
        <source>The outline gives bump mapping away</source>
        <translation>輪廓讓凹凸映射露餡</translation>
    </message>
    <message>
        <source>Cover the rims and ask which ball has real studs. Then lower the level.</source>
        <translation>遮住邊緣，問哪個球上的圓釘是真的。然後降低級別。</translation>
    </message>
    <message>
        <source>Weights can mix whole shapes</source>
        <translation>權重可以混合整個形狀</translation>
    </message>
    <message>
        <source>Drag P to each corner first. Then ask what a negative weight will do.</source>
        <translation>先把 P 拖到每個角上，再問負權重會有什麼效果。</translation>
    </message>
    <message>
        <source>Why a skinned elbow collapses</source>
        <translation>蒙皮的肘部為什麼會塌陷</translation>
    </message>
    <message>
        <source>The average of two points on a circle lies inside it. Straighten the elbow, then twist it.</source>
        <translation>圓上兩點的平均在圓的內部。把肘部伸直，再扭轉它。</translation>
    </message>
    <message>
        <source>A new view with no scene</source>
        <translation>不用場景得到新視角</translation>
    </message>
    <message>
        <source>Move the camera, and ask what belongs in the holes. Then let a second source fill them.</source>
        <translation>移動相機，問問空洞裡應該是什麼。再讓第二幅源影像把它們填上。</translation>
    </message>
    <message>
        <source>A pixel covers many texels</source>
        <translation>一個像素覆蓋許多紋素</translation>
    </message>
    <message>
        <source>Drag the pixel towards the horizon, and watch its footprint grow. Then try each filter.</source>
        <translation>把像素拖向地平線，看它的足跡變大。再試試每種過濾方式。</translation>
    </message>
    <message>
        <source>the image is damaged: the file ends before the picture does</source>
        <translation>影像已損壞：檔案在畫面結束之前就中斷了</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>影像已損壞：%1</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>無法解碼其像素</translation>
    </message>
    <message>
        <source>the slide&apos;s or worksheet&apos;s title</source>
        <translation>投影片或練習卷的標題</translation>
    </message>
    <message>
        <source>the number that chooses a worksheet&apos;s problems</source>
        <translation>用來選定練習卷題目的數</translation>
    </message>
    <message>
        <source>how many different sheets, one for each student</source>
        <translation>生成多少份不同的卷子，每個學生一份</translation>
    </message>
    <message>
        <source>the topics, as barylab list names them; all by default</source>
        <translation>題型，名稱見 barylab list；預設為全部</translation>
    </message>
    <message>
        <source>the difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>the size of the pages</source>
        <translation>紙張大小</translation>
    </message>
    <message>
        <source>also write the answers and worked steps</source>
        <translation>同時寫出答案和解題步驟</translation>
    </message>
    <message>
        <source>choose the problems with --seed and any whole number</source>
        <translation>請用 --seed 和任意整數來選定題目</translation>
    </message>
    <message>
        <source>write exercises for a class</source>
        <translation>為全班生成練習卷</translation>
    </message>
    <message>
        <source>Topics for practice</source>
        <translation>練習題型</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 頁</translation>
    </message>
    <message>
        <source>With the mistake “%1”: %2</source>
        <translation>若犯「%1」的錯誤：%2</translation>
    </message>
    <message>
        <source>Computer graphics exercises</source>
        <translation>電腦圖學練習</translation>
    </message>
    <message>
        <source>%1 · Variant %2</source>
        <translation>%1 · 第 %2 卷</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>學號</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Key: %1 · Variant %2 · Seed %3</source>
        <translation>答案：%1 · 第 %2 卷 · 種子 %3</translation>
    </message>
    <message>
        <source>the name must end in .pdf</source>
        <translation>檔名必須以 .pdf 結尾</translation>
    </message>
    <message>
        <source>the sheets and the key need a file each</source>
        <translation>練習卷和答案需要各用一個檔案</translation>
    </message>
    <message>
        <source>See this mistake in the lesson</source>
        <translation>在課程中檢視這個錯誤</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案是：%1</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>學習(&amp;A)</translation>
    </message>
    <message>
        <source>Practice…</source>
        <translation>練習…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>練習卷…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>題號</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>題型</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>顯示答案</translation>
    </message>
    <message>
        <source>Open in its lesson</source>
        <translation>在課程中開啟</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>練習卷</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>份數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>Each student gets a numbered variant. The key goes into a second file, and only it names the seed: keep both to yourself.</source>
        <translation>每個學生得到一份帶編號的卷子。答案寫入另一個檔案，種子也只出現在答案裡：這兩樣都不要外傳。</translation>
    </message>
    <message>
        <source>All or none</source>
        <translation>全選或全不選</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>較易</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>較難</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1 (to %2 decimal places)</source>
        <translation>%1（保留 %2 位小數）</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正確。</translation>
    </message>
    <message>
        <source>The mistake “%1” gives just this answer. %2</source>
        <translation>「%1」這個錯誤恰好會得到這個答案。%2</translation>
    </message>
    <message>
        <source>Give one number, with a point for decimals.</source>
        <translation>請給出一個數，小數點用句點。</translation>
    </message>
    <message>
        <source>Give %1 numbers, with commas between them.</source>
        <translation>請給出 %1 個數，用逗號隔開。</translation>
    </message>
    <message>
        <source>Close. Give %1 decimal places, or a fraction.</source>
        <translation>很接近了。請保留 %1 位小數，或寫成分數。</translation>
    </message>
    <message>
        <source>Not right, and no common mistake gives this answer. Try a hint.</source>
        <translation>不對，而且沒有哪個常見錯誤會得到這個答案。看看提示吧。</translation>
    </message>
    <message>
        <source>No answer yet.</source>
        <translation>還沒有作答。</translation>
    </message>
    <message>
        <source>unknown topic “%1”; the topics are %2</source>
        <translation>未知的題型「%1」；題型有 %2</translation>
    </message>
    <message>
        <source>Your image, Barylab&apos;s and the difference</source>
        <translation>你的影像、Barylab 的影像及其差異</translation>
    </message>
    <message>
        <source>Drop your renderer&apos;s PNG, PPM or BMP here.</source>
        <translation>把你的渲染器輸出的 PNG、PPM 或 BMP 拖到這裡。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>this state of the lesson draws no picture; choose another preset</source>
        <translation>本課在此狀態下不繪製圖像；請選擇其他範例</translation>
    </message>
    <message>
        <source>“%1” has no scene to check a renderer on; choose one of %2</source>
        <translation>「%1」沒有可用來檢查渲染器的場景；請從 %2 中選擇</translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation>… 還有 %1 項</translation>
    </message>
    <message>
        <source>Your image matches.</source>
        <translation>你的影像一致。</translation>
    </message>
    <message>
        <source>Your image differs, and no known mistake fits.</source>
        <translation>你的影像不一致，且不符合任何已知錯誤。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的錯誤：%1</translation>
    </message>
    <message>
        <source>That explains most of the difference, but something else differs too.</source>
        <translation>這能解釋大部分差異，但還有別的地方不同。</translation>
    </message>
    <message>
        <source>In this scene, “%1” would look the same.</source>
        <translation>在此場景中，「%1」的效果與此相同。</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2, first at (%3, %4). Rounding at edges explains that many.</source>
        <translation>共 %2 個像素，其中 %1 個不同，第一個在 (%3, %4)。這在邊緣處的舍入誤差範圍內。</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2, first at (%3, %4).</source>
        <translation>共 %2 個像素，其中 %1 個不同，第一個在 (%3, %4)。</translation>
    </message>
    <message>
        <source>This scene cannot show “%1”; try the preset “%2” (%3).</source>
        <translation>此場景無法顯示「%1」；請試試範例「%2」（%3）。</translation>
    </message>
    <message>
        <source>Pixel (i, j) counts from the top left, with y down, and is sampled at (i + 1/2, j + 1/2). A colour c from 0 to 1 is written as round(255·c), and background fills the rest.</source>
        <translation>像素 (i, j) 從左上角數起，y 向下，在 (i + 1/2, j + 1/2) 處取樣。0 到 1 的顏色 c 寫為 round(255·c)，其餘部分填充 background。</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels</source>
        <translation>影像為 %1 × %2 像素</translation>
    </message>
    <message>
        <source>it holds more pixels than its header says</source>
        <translation>像素數多於檔案頭所述</translation>
    </message>
    <message>
        <source>it has “%1” where a whole number from %2 to %3 belongs</source>
        <translation>應為 %2 到 %3 的整數之處出現了「%1」</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案為空</translation>
    </message>
    <message>
        <source>not a PNG, PPM (P3 or P6) or BMP image</source>
        <translation>不是 PNG、PPM（P3 或 P6）或 BMP 影像</translation>
    </message>
    <message>
        <source>%1; this scene needs an image of %2 × %3 pixels</source>
        <translation>%1；此場景需要 %2 × %3 像素的影像</translation>
    </message>
    <message>
        <source>The image is upside down</source>
        <translation>影像上下顛倒</translation>
    </message>
    <message>
        <source>Row 0 is at the top. OpenGL and BMP files count rows from the bottom.</source>
        <translation>第 0 列在最上方。OpenGL 和 BMP 檔案從下往上數列。</translation>
    </message>
    <message>
        <source>The image is mirrored</source>
        <translation>影像左右顛倒</translation>
    </message>
    <message>
        <source>The camera&apos;s right is forward × up, and not up × forward.</source>
        <translation>相機的右方向是 forward × up，而不是 up × forward。</translation>
    </message>
    <message>
        <source>Red and blue are swapped</source>
        <translation>紅藍通道互換</translation>
    </message>
    <message>
        <source>PNG and PPM hold red first. BMP and OpenCV hold blue first.</source>
        <translation>PNG 和 PPM 先存紅色，BMP 和 OpenCV 先存藍色。</translation>
    </message>
    <message>
        <source>The gamma differs</source>
        <translation>伽馬不同</translation>
    </message>
    <message>
        <source>Your colours are darker, as if they lacked the sRGB curve.</source>
        <translation>你的顏色偏暗，像是少了 sRGB 曲線。</translation>
    </message>
    <message>
        <source>Your colours went through a gamma curve that this scene does not use. Leave it out.</source>
        <translation>你的顏色經過了伽馬曲線，而此場景不使用它。請去掉。</translation>
    </message>
    <message>
        <source>The background differs</source>
        <translation>背景不同</translation>
    </message>
    <message>
        <source>Clear the picture to the background in the scene&apos;s numbers.</source>
        <translation>請用場景資料中的 background 清空影像。</translation>
    </message>
    <message>
        <source>your renderer&apos;s image: PNG, PPM or BMP</source>
        <translation>你的渲染器輸出的影像：PNG、PPM 或 BMP</translation>
    </message>
    <message>
        <source>name the image to check with --image</source>
        <translation>請用 --image 指定要檢查的影像</translation>
    </message>
    <message>
        <source>give the numbers to write your own renderer from</source>
        <translation>給出自己編寫渲染器所需的資料</translation>
    </message>
    <message>
        <source>compare your renderer&apos;s image with the lesson&apos;s</source>
        <translation>比較你的渲染器的影像與本課的影像</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>檔名必須以 %1 結尾</translation>
    </message>
    <message>
        <source>the difference would replace the image to check</source>
        <translation>差異圖會覆蓋要檢查的影像</translation>
    </message>
    <message>
        <source>Check my renderer</source>
        <translation>檢查我的渲染器</translation>
    </message>
    <message>
        <source>The scene&apos;s numbers</source>
        <translation>場景資料</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新檢查</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>選擇影像…</translation>
    </message>
    <message>
        <source>Long lists are cut short here. The file has them whole.</source>
        <translation>較長的列表在此處有省略，檔案中是完整的。</translation>
    </message>
    <message>
        <source>Save as JSON…</source>
        <translation>儲存為 JSON…</translation>
    </message>
    <message>
        <source>Click a pixel to open its steps.</source>
        <translation>點選像素可開啟它的步驟。</translation>
    </message>
    <message>
        <source>Write a renderer from the scene&apos;s numbers, and have it save an image of %1 × %2 pixels.</source>
        <translation>根據場景資料編寫渲染器，並讓它儲存一幅 %1 × %2 像素的影像。</translation>
    </message>
    <message>
        <source>There is no picture to check here. Open one of these lessons:</source>
        <translation>這裡沒有可檢查的影像。請開啟以下任一課：</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>正在檢查 %1…</translation>
    </message>
    <message>
        <source>The image cannot be checked.</source>
        <translation>無法檢查此影像。</translation>
    </message>
    <message>
        <source>Pixel (%1, %2): yours is %3, and Barylab&apos;s is %4.</source>
        <translation>像素 (%1, %2)：你的是 %3，Barylab 的是 %4。</translation>
    </message>
    <message>
        <source>Click a pixel to open its steps; in your image, with the mistake on.</source>
        <translation>點選像素可開啟它的步驟；在你的影像中點選，則會開啟該錯誤。</translation>
    </message>
    <message>
        <source>Is “%1” a texture, or your renderer&apos;s image?</source>
        <translation>「%1」是紋理，還是你的渲染器輸出的影像？</translation>
    </message>
    <message>
        <source>Use as the texture</source>
        <translation>用作紋理</translation>
    </message>
    <message>
        <source>Check my renderer…</source>
        <translation>檢查我的渲染器…</translation>
    </message>
    <message>
        <source>box: by the coordinate that is largest in size, (2u − 1, 2v − 1) is (−z, y) at +x, (z, y) at −x, (x, −z) at +y, (x, z) at −y, (x, y) at +z and (−x, y) at −z.</source>
        <translation>box：按絕對值最大的座標，(2u − 1, 2v − 1) 在 +x 處為 (−z, y)，−x 處為 (z, y)，+y 處為 (x, −z)，−y 處為 (x, z)，+z 處為 (x, y)，−z 處為 (−x, y)。</translation>
    </message>
    <message>
        <source>A texture&apos;s colour at tiles·(u, v) multiplies ka and kd. (u, v) is interpolated from uvs, or else comes from the mapping of (x, y, z) = local_to_cube·(the local point).</source>
        <translation>紋理在 tiles·(u, v) 處的顏色乘到 ka 和 kd 上。(u, v) 由 uvs 內插得到，否則由 (x, y, z) = local_to_cube·(局部空間中的點) 按 mapping 得到。</translation>
    </message>
    <message>
        <source>Light each triangle once, at its centroid, with its own normal.</source>
        <translation>每個三角形只在重心處用其自身法線計算一次光照。</translation>
    </message>
    <message>
        <source>Light the vertices, and interpolate I with perspective correction before it is clamped.</source>
        <translation>在頂點計算光照，並在截斷之前對 I 做透視校正內插。</translation>
    </message>
    <message>
        <source>Interpolate the position and the normal with perspective correction, make the normal a unit vector again, and light each pixel.</source>
        <translation>對位置和法線做透視校正內插，將法線重新正規化，再逐像素計算光照。</translation>
    </message>
    <message>
        <source>A sample that lies exactly on an edge belongs to the triangle only if that is a left edge, or a level edge at its top.</source>
        <translation>恰好落在邊上的取樣點，僅當該邊是左邊或位於頂部的水平邊時，才屬於該三角形。</translation>
    </message>
    <message>
        <source>For the screen point (x, y) of a W × H picture, let s = (2x − W)/H·right + (1 − 2y/H)·up.</source>
        <translation>對 W × H 影像上的螢幕點 (x, y)，令 s = (2x − W)/H·right + (1 − 2y/H)·up。</translation>
    </message>
    <message>
        <source>That point looks from eye along forward + tan(fov/2)·s. fov is vertical, in degrees.</source>
        <translation>該點的視線從 eye 出發，沿 forward + tan(fov/2)·s。fov 為垂直視角，單位為度。</translation>
    </message>
    <message>
        <source>That point looks from eye + height/2·s along forward.</source>
        <translation>該點的視線從 eye + height/2·s 出發，沿 forward。</translation>
    </message>
    <message>
        <source>I = ka·ambient_light + Σ intensity·(kd·(N·L) + ks·max(%1, 0)^shininess), over the lights with N·L &gt; 0. All vectors are unit vectors, L points to the light and V back along the line of sight. Light does not fade with distance.</source>
        <translation>I = ka·ambient_light + Σ intensity·(kd·(N·L) + ks·max(%1, 0)^shininess)，對 N·L &gt; 0 的光源求和。所有向量均為單位向量，L 指向光源，V 與視線方向相反。光不隨距離衰減。</translation>
    </message>
    <message>
        <source>The colour is I/white, clamped to 0…1 and then encoded as sRGB.</source>
        <translation>顏色為 I/white，截斷到 0…1 後按 sRGB 編碼。</translation>
    </message>
    <message>
        <source>The colour is I/white, clamped to 0…1, with no gamma correction.</source>
        <translation>顏色為 I/white，截斷到 0…1，不做伽馬校正。</translation>
    </message>
    <message>
        <source>a scene of more than %1 triangles is not written out</source>
        <translation>不能寫出超過 %1 個三角形的場景</translation>
    </message>
    <message>
        <source>Each object is given in its local space. local_to_world is written row by row and multiplies column vectors; normals take its inverse transpose, and are then made unit vectors.</source>
        <translation>每個物體都在其局部空間中給出。local_to_world 逐列書寫，與行向量相乘；法線用其反轉置變換，然後正規化。</translation>
    </message>
    <message>
        <source>triangles index positions and normals from 0, and run anticlockwise as seen from the front in local space. Where the back is seen, reverse the normal.</source>
        <translation>triangles 是 positions 和 normals 從 0 開始的索引，在局部空間中從正面看為逆時針。看到背面時，將法線反向。</translation>
    </message>
    <message>
        <source>A sphere is the exact unit sphere of its local space, solved for at each sample. center and radius are in world space.</source>
        <translation>sphere 是其局部空間中精確的單位球面，在每個取樣點求解。center 和 radius 位於世界空間。</translation>
    </message>
    <message>
        <source>a texture of more than %1 texels is not written out</source>
        <translation>不能寫出超過 %1 個紋素的紋理</translation>
    </message>
    <message>
        <source>texels holds rows from the top, each r, g, b, r, g, b… from 0 to 255. In a w × h level, (u, v) lies at (u·w, (1 − v)·h), and texel (i, j) has its centre at (i + 1/2, j + 1/2). wrap also applies to a filter&apos;s neighbouring texels.</source>
        <translation>texels 自上而下存放各行，每行為 r, g, b, r, g, b…，取值 0 到 255。在 w × h 的層級中，(u, v) 位於 (u·w, (1 − v)·h)，紋素 (i, j) 的中心在 (i + 1/2, j + 1/2)。wrap 也適用於過濾時的相鄰紋素。</translation>
    </message>
    <message>
        <source>The level is log₂ of the longer of the steps in (u·w, v·h) to the next pixel&apos;s centre on the right and below, on the same triangle&apos;s plane. Blend bilinear look-ups in the two nearest levels.</source>
        <translation>在同一三角形的平面上，取 (u·w, v·h) 到右側和下方相鄰像素中心的兩個步長中較長者，其 log₂ 即為層級。將最近兩個層級的雙線性查詢結果混合。</translation>
    </message>
    <message>
        <source>Draw in order, and clip to the distances near…far along forward. The nearest surface wins, and of two at one depth the first. There are no shadows.</source>
        <translation>按順序繪製，並沿 forward 裁剪到 near…far 的距離。最近的表面勝出，深度相同時先畫的勝出。沒有陰影。</translation>
    </message>
    <message>
        <source>The depth test compares round(depth_levels·d), where d is OpenGL&apos;s depth from 0 at near to 1 at far.</source>
        <translation>深度測試比較 round(depth_levels·d)，其中 d 是 OpenGL 的深度，near 處為 0，far 處為 1。</translation>
    </message>
    <message>
        <source>On triangles, a texture&apos;s colour then multiplies the whole of I. A sphere is still lit at each pixel.</source>
        <translation>在三角形上，紋理顏色隨後乘到整個 I 上。球面仍逐像素計算光照。</translation>
    </message>
    <message>
        <source>Predict next</source>
        <translation>預測下一步</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的預測</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭曉</translation>
    </message>
    <message>
        <source>%1 numbers, row by row</source>
        <translation>%1 個數，逐行輸入</translation>
    </message>
    <message>
        <source>Y and N answer, and → reveals.</source>
        <translation>按 Y 或 N 作答，按 → 揭曉。</translation>
    </message>
    <message>
        <source>Enter checks, and → reveals.</source>
        <translation>按 Enter 檢查，按 → 揭曉。</translation>
    </message>
    <message>
        <source>Hide each step&apos;s result until you have worked it out</source>
        <translation>隱藏每一步的結果，直到你算出它</translation>
    </message>
    <message>
        <source>Does this test pass?</source>
        <translation>這項測試能通過嗎？</translation>
    </message>
    <message>
        <source>What goes in place of the question mark?</source>
        <translation>問號處應填什麼？</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>接下來是什麼？</translation>
    </message>
    <message>
        <source>Not right. Try again, or reveal it.</source>
        <translation>不對。再試一次，或揭曉答案。</translation>
    </message>
    <message>
        <source>The colour I, as (red, green, blue), not clamped</source>
        <translation>顏色 I，寫成（紅, 綠, 藍），不截斷</translation>
    </message>
    <message>
        <source>Schematic: not these numbers</source>
        <translation>示意圖，與題中數值無關</translation>
    </message>
    <message>
        <source>The t of the hit, or −1 if the ray misses</source>
        <translation>交點的 t；若射線未擊中則寫 −1</translation>
    </message>
    <message>
        <source>Depth is reversed: it is 1 at near and 0 at far. Find it by swapping the two in the projection, since 1 − d has already lost the precision.</source>
        <translation>深度是反向的：near 處為 1，far 處為 0。請在投影中交換兩者來求得，因為 1 − d 已經損失了精度。</translation>
    </message>
    <message>
        <source>No effect here: see it in “%1”</source>
        <translation>這裡看不出影響：到「%1」中查看</translation>
    </message>
    <message>
        <source>Compare: %1</source>
        <translation>對比：%1</translation>
    </message>
    <message>
        <source>The lesson&apos;s figure</source>
        <translation>課程的圖</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Keys 0 to 3</source>
        <translation>按鍵 0 到 3</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並排</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation>錯誤的做法</translation>
    </message>
    <message>
        <source>Where they first part</source>
        <translation>最先分開的一步</translation>
    </message>
    <message>
        <source>Open this step in the lesson</source>
        <translation>在課程中開啟這一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>對比</translation>
    </message>
    <message>
        <source>Running the lesson both ways…</source>
        <translation>正在按兩種做法執行…</translation>
    </message>
    <message>
        <source>Mistakes by symptom</source>
        <translation>按症狀查錯誤</translation>
    </message>
    <message>
        <source>What looks wrong? Try “texture bends” or “speckles”</source>
        <translation>哪裡看起來不對？試試「紋理彎折」或「斑點」</translation>
    </message>
    <message>
        <source>No mistake fits. Try fewer words.</source>
        <translation>沒有相符的錯誤。試試少寫幾個詞。</translation>
    </message>
    <message>
        <source>%1 of %2 mistakes</source>
        <translation>%2 個錯誤中的 %1 個</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>對比…</translation>
    </message>
    <message>
        <source>Mistakes by symptom…</source>
        <translation>按症狀查錯誤…</translation>
    </message>
    <message>
        <source>a comparison needs a mistake to be switched on</source>
        <translation>對比需要先開啟一個錯誤</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>改法</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>blue is lost, red is new</source>
        <translation>藍色是失去的，紅色是多出的</translation>
    </message>
    <message>
        <source>%1 of %2 pixels, by up to %3 of 255</source>
        <translation>%2 個像素中有 %1 個不同，最多差 %3/255</translation>
    </message>
    <message>
        <source>Already over. %1</source>
        <translation>已經結束。%1</translation>
    </message>
    <message>
        <source>Skips ahead. %1</source>
        <translation>跳過了這一步。%1</translation>
    </message>
    <message>
        <source>It changes no result here.</source>
        <translation>在這裡不影響結果。</translation>
    </message>
    <message>
        <source>The runs agree in every step</source>
        <translation>兩次執行的每一步都一致</translation>
    </message>
    <message>
        <source>The runs part here</source>
        <translation>兩次執行從這裡分開</translation>
    </message>
    <message>
        <source>The runs agree here</source>
        <translation>兩次執行在這裡一致</translation>
    </message>
    <message>
        <source>The runs differ here</source>
        <translation>兩次執行在這裡不同</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手冊</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>The manual&apos;s pages are in English.</source>
        <translation>手冊的頁面是英文的。</translation>
    </message>
    <message>
        <source>This lesson&apos;s page in the manual</source>
        <translation>本課程的手冊頁</translation>
    </message>
    <message>
        <source>Teaching with Barylab</source>
        <translation>用 Barylab 教學</translation>
    </message>
    <message>
        <source>a newer Barylab saved it; choose another name</source>
        <translation>它是由更新版本的 Barylab 儲存的；請換一個檔名</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>拖曳我</translation>
    </message>
    <message>
        <source>a document may not name a file on another computer</source>
        <translation>文件不能引用另一臺計算機上的檔案</translation>
    </message>
    <message>
        <source>These are the problem&apos;s numbers. Ctrl+R goes back to it.</source>
        <translation>這是該題的資料。按 Ctrl+R 回到題目。</translation>
    </message>
    <message>
        <source>for each light:</source>
        <translation>對每個光源：</translation>
    </message>
    <message>
        <source>for each axis:</source>
        <translation>對每條軸：</translation>
    </message>
    <message>
        <source>D = 0: skip, or miss</source>
        <translation>D = 0：跳過，或未命中</translation>
    </message>
    <message>
        <source>if D &lt; 0: swap them</source>
        <translation>若 D &lt; 0：交換兩者</translation>
    </message>
    <message>
        <source>narrow enter and exit</source>
        <translation>收窄 enter 和 exit</translation>
    </message>
    <message>
        <source>if enter &gt; exit: miss</source>
        <translation>若 enter &gt; exit：未命中</translation>
    </message>
    <message>
        <source>if exit &lt; 0: miss</source>
        <translation>若 exit &lt; 0：未命中</translation>
    </message>
    <message>
        <source>hit at enter, else exit</source>
        <translation>命中於 enter，否則 exit</translation>
    </message>
    <message>
        <source>better: Δ ← 4a(r² − h·h)</source>
        <translation>更穩：Δ ← 4a(r² − h·h)</translation>
    </message>
    <message>
        <source>if Δ &lt; 0: miss</source>
        <translation>若 Δ &lt; 0：未命中</translation>
    </message>
    <message>
        <source>if t1 ≥ 0: t ← t1</source>
        <translation>若 t1 ≥ 0：t ← t1</translation>
    </message>
    <message>
        <source>else t ← t2; t &lt; 0: miss</source>
        <translation>否則 t ← t2；t &lt; 0：未命中</translation>
    </message>
    <message>
        <source>hit at O + tD</source>
        <translation>命中於 O + tD</translation>
    </message>
    <message>
        <source>if %1: miss</source>
        <translation>若 %1：未命中</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>cull and det &lt; 0</source>
        <translation>剔除且 det &lt; 0</translation>
    </message>
    <message>
        <source>Difference: red small, yellow large</source>
        <translation>差異：紅色小，黃色大</translation>
    </message>
    <message>
        <source>→ ← walk the steps; Ctrl+PgDn and Ctrl+PgUp skip a slide
R reset · C controls and pseudocode · G plot · 1–9 mistakes
Q hide each result until → reveals it
L laser · P pen · E erase · B blank
Tab and the arrows move a point · Esc return</source>
        <translation>→ ← 逐步前進或後退；Ctrl+PgDn 和 Ctrl+PgUp 切換投影片
R 重置 · C 控制項與虛擬碼 · G 曲線圖 · 1–9 錯誤開關
Q 隱藏每個結果，按 → 揭曉
L 雷射筆 · P 畫筆 · E 擦除 · B 黑屏
Tab 和方向鍵移動點 · Esc 返回</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
</context>
</TS>
