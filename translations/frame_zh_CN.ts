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
        <source>the slide of a document, from 1</source>
        <translation>文档中的第几张幻灯片，从 1 起</translation>
    </message>
    <message>
        <source>start from a preset</source>
        <translation>从某个预设开始</translation>
    </message>
    <message>
        <source>set a parameter; may be repeated</source>
        <translation>设置参数；可重复使用</translation>
    </message>
    <message>
        <source>switch a mistake on; may be repeated</source>
        <translation>开启某个错误；可重复使用</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>the step or steps, from 1</source>
        <translation>某一步或若干步，从 1 起</translation>
    </message>
    <message>
        <source>step by line, pixel, row or triangle</source>
        <translation>逐行代码、逐像素、逐行像素或逐三角形步进</translation>
    </message>
    <message>
        <source>the decimals shown, from 0 to 9</source>
        <translation>显示的小数位数，0 到 9</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>add the steps to the JSON</source>
        <translation>在 JSON 中加入各步骤</translation>
    </message>
    <message>
        <source>the form of the worked solution</source>
        <translation>解题过程的格式</translation>
    </message>
    <message>
        <source>the file to write; also -o</source>
        <translation>要写入的文件；也可用 -o</translation>
    </message>
    <message>
        <source>the speaker&apos;s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>the part to draw</source>
        <translation>要绘制的部分</translation>
    </message>
    <message>
        <source>every slide of the document</source>
        <translation>文档中的所有幻灯片</translation>
    </message>
    <message>
        <source>the size in pixels, up to 8192 a side</source>
        <translation>像素尺寸，每边最多 8192</translation>
    </message>
    <message>
        <source>crop to what is drawn</source>
        <translation>裁剪到有内容的区域</translation>
    </message>
    <message>
        <source>the colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>leave out the background</source>
        <translation>不绘制背景</translation>
    </message>
    <message>
        <source>the size of text and strokes, from 50 to 200</source>
        <translation>文字与线条的大小，50 到 200</translation>
    </message>
    <message>
        <source>draw text as outlines in SVG and PDF</source>
        <translation>在 SVG 和 PDF 中把文字转为轮廓</translation>
    </message>
    <message>
        <source>write the rendered image alone</source>
        <translation>只写出渲染的图像</translation>
    </message>
    <message>
        <source>animate a numeric parameter</source>
        <translation>让某个数值参数动起来</translation>
    </message>
    <message>
        <source>animate one turn of the camera</source>
        <translation>让相机环绕一周</translation>
    </message>
    <message>
        <source>the frames in a sweep or an orbit</source>
        <translation>参数扫描或环绕的帧数</translation>
    </message>
    <message>
        <source>render only these frames, from 1</source>
        <translation>只渲染这些帧，从 1 起</translation>
    </message>
    <message>
        <source>frames per second of a GIF or MP4</source>
        <translation>GIF 或 MP4 的每秒帧数</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>“%1” needs the form KEY=VALUE</source>
        <translation>“%1”应写成 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>“%1” is not a range such as 3:7</source>
        <translation>“%1”不是像 3:7 这样的范围</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1920x1080, 16:9, 4:3 or tight</source>
        <translation>“%1”不是像 1920x1080、16:9、4:3 或 tight 这样的尺寸</translation>
    </message>
    <message>
        <source>needs text of at most %1 characters</source>
        <translation>需要不超过 %1 个字符的文本</translation>
    </message>
    <message>
        <source>--%1 does not go with this command; see barylab --help</source>
        <translation>此命令不能使用 --%1；请见 barylab --help</translation>
    </message>
    <message>
        <source>unknown command “%1”; see barylab --help</source>
        <translation>未知命令“%1”；请见 barylab --help</translation>
    </message>
    <message>
        <source>unexpected argument “%1”; see barylab --help</source>
        <translation>多余的参数“%1”；请见 barylab --help</translation>
    </message>
    <message>
        <source>name a lesson or a file; barylab list shows the lessons</source>
        <translation>请指定课程或文件；barylab list 可列出课程</translation>
    </message>
    <message>
        <source>name the file to write with -o</source>
        <translation>请用 -o 指定要写入的文件</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>choose one of --sweep, --orbit and a run of steps</source>
        <translation>--sweep、--orbit 和连续多步只能选一种</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>打开窗口</translation>
    </message>
    <message>
        <source>list the lessons, presets, mistakes and parameters</source>
        <translation>列出课程、预设、错误和参数</translation>
    </message>
    <message>
        <source>print the worked solution</source>
        <translation>输出解题过程</translation>
    </message>
    <message>
        <source>write .png, .svg, .pdf, .gif, .mp4, .txt, .md or .tex</source>
        <translation>写出 .png、.svg、.pdf、.gif、.mp4、.txt、.md 或 .tex</translation>
    </message>
    <message>
        <source>write a document</source>
        <translation>写出文档</translation>
    </message>
    <message>
        <source>SOURCE is a lesson&apos;s id, a .barylab file, or a PNG or SVG that Barylab exported.</source>
        <translation>SOURCE 是课程的 id、.barylab 文件，或 Barylab 导出的 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>--json solves one slide; choose it with --slide</source>
        <translation>--json 只求解一张幻灯片；请用 --slide 选择</translation>
    </message>
    <message>
        <source>a document&apos;s name must end in .barylab</source>
        <translation>文档名必须以 .barylab 结尾</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>This step has no plot.</source>
        <translation>这一步没有图表。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>--buffer writes pixels, so it needs PNG, GIF or MP4</source>
        <translation>--buffer 写出的是像素，因此需要 PNG、GIF 或 MP4</translation>
    </message>
    <message>
        <source>the frames of an animation must keep one size, so they cannot be cropped</source>
        <translation>动画各帧的尺寸必须一致，因此不能裁剪</translation>
    </message>
    <message>
        <source>a transparent animation needs numbered PNGs, not GIF or MP4</source>
        <translation>透明动画需要导出为编号的 PNG，不能用 GIF 或 MP4</translation>
    </message>
    <message>
        <source>unknown format; the name must end in one of .%1</source>
        <translation>未知格式；文件名必须以下列之一结尾：.%1</translation>
    </message>
    <message>
        <source>this lesson has no 3D view to orbit</source>
        <translation>本课没有可环绕的三维视图</translation>
    </message>
    <message>
        <source>there is no step %1; the last is %2</source>
        <translation>没有第 %1 步；最后一步是第 %2 步</translation>
    </message>
    <message>
        <source>a whole deck is exported at its saved steps or at all of them</source>
        <translation>导出整套幻灯片时，只能选已保存的步骤或全部步骤</translation>
    </message>
    <message>
        <source>there is no frame %1; the last is %2</source>
        <translation>没有第 %1 帧；最后一帧是第 %2 帧</translation>
    </message>
    <message>
        <source>this lesson steps only line by line</source>
        <translation>本课只能逐行代码步进</translation>
    </message>
    <message>
        <source>this lesson has no rendered image for --buffer</source>
        <translation>本课没有可供 --buffer 写出的渲染图像</translation>
    </message>
    <message>
        <source>GIF and MP4 need ffmpeg, which is not installed; install it, or export numbered PNGs</source>
        <translation>GIF 和 MP4 需要 ffmpeg，但它尚未安装；请安装，或导出编号的 PNG</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 出错：%1</translation>
    </message>
    <message>
        <source>the frames of an animation must keep one size</source>
        <translation>动画各帧的尺寸必须一致</translation>
    </message>
    <message>
        <source>%1 steps or frames are more than the limit of %2; choose a range or a coarser stride</source>
        <translation>共 %1 步（帧），超过上限 %2；请选择一个范围或更粗的步长</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>there is no display for the window; barylab --help lists the commands that need none</source>
        <translation>没有可显示窗口的显示器；barylab --help 列出了无需显示器的命令</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>幻灯片 %1：%2</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Next slide: %1</source>
        <translation>下一张：%1</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>已到结尾。</translation>
    </message>
    <message>
        <source>unknown language “%1”; the languages are %2</source>
        <translation>未知语言“%1”；可用的语言有 %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page to preview</source>
        <translation>要预览的页</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Showing %1 of %2 steps</source>
        <translation>显示 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Page %1 of %2, %3 × %4 pixels</source>
        <translation>第 %1 页，共 %2 页，%3 × %4 像素</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>已复制到剪贴板</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Worked solution: text</source>
        <translation>解题过程：文本</translation>
    </message>
    <message>
        <source>Worked solution: Markdown</source>
        <translation>解题过程：Markdown</translation>
    </message>
    <message>
        <source>Worked solution: LaTeX</source>
        <translation>解题过程：LaTeX</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Composed slide</source>
        <translation>完整幻灯片</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>一段步骤</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>扫描某个参数</translation>
    </message>
    <message>
        <source>Orbit the camera</source>
        <translation>相机环绕</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>As on the slide</source>
        <translation>与幻灯片相同</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Every slide of the deck</source>
        <translation>所有幻灯片</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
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
        <translation>帧数</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Only some of the frames</source>
        <translation>只要部分帧</translation>
    </message>
    <message>
        <source>Frames to render</source>
        <translation>要渲染的帧</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Tight crop</source>
        <translation>紧凑裁剪</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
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
        <translation>主题</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation>文字转为轮廓</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Barylab documents and figures</source>
        <translation>Barylab 文档与图形</translation>
    </message>
    <message>
        <source>Open a figure</source>
        <translation>打开图形</translation>
    </message>
    <message>
        <source>Barylab documents</source>
        <translation>Barylab 文档</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>要先保存更改吗？</translation>
    </message>
    <message>
        <source>Barylab stopped with unsaved work in “%1”. Open that work? Cancel keeps it for next time.</source>
        <translation>Barylab 上次退出时，“%1”中还有未保存的内容。要打开吗？选择“取消”可留待下次。</translation>
    </message>
    <message>
        <source>Load a preset</source>
        <translation>载入预设</translation>
    </message>
    <message>
        <source>Lessons or slides</source>
        <translation>课程或幻灯片</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>复制图形</translation>
    </message>
    <message>
        <source>Copy the figure as %1</source>
        <translation>将图形复制为 %1</translation>
    </message>
    <message>
        <source>Copy the worked solution</source>
        <translation>复制解题过程</translation>
    </message>
    <message>
        <source>Copy the worked solution as %1</source>
        <translation>将解题过程复制为 %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>重置视图</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>S&amp;lides</source>
        <translation>幻灯片(&amp;L)</translation>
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
        <translation>本窗口所在的显示器</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>上一张幻灯片</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一张幻灯片</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Example lecture: %1</source>
        <translation>示例讲义：%1</translation>
    </message>
    <message>
        <source>Drag a point to move it; hold Alt to stop it snapping.
Drag the background to pan, or in 3D to orbit; with Shift or the right button it pans.
The wheel zooms, and Ctrl+0 resets the view.

← and → step, Home and End jump, and P plays.
Tab chooses a point of the figure, the arrow keys move it, and Esc lets go.
Ctrl and the arrow keys pan or orbit.

F5 presents; there, H lists its keys.</source>
        <translation>拖动点即可移动；按住 Alt 可不吸附。
拖动背景可平移，在三维中则是环绕；按住 Shift 或用右键拖动为平移。
滚轮缩放，Ctrl+0 重置视图。

← 和 → 步进，Home 和 End 跳到首尾，P 播放。
Tab 选中图中的点，方向键移动它，Esc 放开。
Ctrl 加方向键可平移或环绕。

F5 开始放映；放映时按 H 列出按键。</translation>
    </message>
    <message>
        <source>About Barylab</source>
        <translation>关于 Barylab</translation>
    </message>
    <message>
        <source>Barylab %1 teaches the geometry of computer graphics.

It is free software under the GNU GPL, version 3 or later, and comes with no warranty. The Chinese translations are model-made.</source>
        <translation>Barylab %1 用于讲授计算机图形学中的几何。

它是依 GNU GPL 第 3 版或更新版本发布的自由软件，不附带任何担保。中文翻译由模型生成。</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save your work: %1</source>
        <translation>无法保留恢复副本，请及时保存：%1</translation>
    </message>
    <message>
        <source>Slide details</source>
        <translation>幻灯片详情</translation>
    </message>
    <message>
        <source>Shown only to you, on a second display.</source>
        <translation>只显示在第二台显示器上，供你自己看。</translation>
    </message>
    <message>
        <source>Steps to show</source>
        <translation>要展示的步骤</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Controls at hand</source>
        <translation>常用控件</translation>
    </message>
    <message>
        <source>Set up a figure and add it as a slide. Help has example lectures.</source>
        <translation>摆好图形后，把它添加为幻灯片。“帮助”菜单中有示例讲义。</translation>
    </message>
    <message>
        <source>Add as a slide…</source>
        <translation>添加为幻灯片…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Duplicate a slide</source>
        <translation>复制幻灯片</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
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
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Change a slide&apos;s details</source>
        <translation>修改幻灯片详情</translation>
    </message>
    <message>
        <source>a deck holds at most %1 slides</source>
        <translation>一套幻灯片最多 %1 张</translation>
    </message>
    <message>
        <source>Delete a slide</source>
        <translation>删除幻灯片</translation>
    </message>
    <message>
        <source>Move a slide</source>
        <translation>移动幻灯片</translation>
    </message>
    <message>
        <source>needs a JSON object, in braces</source>
        <translation>需要用花括号括起的 JSON 对象</translation>
    </message>
    <message>
        <source>unknown key; the keys are %1</source>
        <translation>未知的键；可用的键有 %1</translation>
    </message>
    <message>
        <source>needs a JSON list, in square brackets</source>
        <translation>需要用方括号括起的 JSON 列表</translation>
    </message>
    <message>
        <source>needs %1 to %2 items, but got %3</source>
        <translation>需要 %1 到 %2 项，但得到 %3 项</translation>
    </message>
    <message>
        <source>needs a whole number from 1 up</source>
        <translation>需要不小于 1 的整数</translation>
    </message>
    <message>
        <source>the first step is after the last</source>
        <translation>起始步骤在结束步骤之后</translation>
    </message>
    <message>
        <source>not a Barylab document: it is not Unicode text (save it as UTF-8)</source>
        <translation>不是 Barylab 文档：它不是 Unicode 文本（请以 UTF-8 保存）</translation>
    </message>
    <message>
        <source>damaged, or not a Barylab document: %1 at line %2</source>
        <translation>已损坏或不是 Barylab 文档：第 %2 行，%1</translation>
    </message>
    <message>
        <source>not a Barylab document: it needs &quot;format&quot;: &quot;barylab&quot; and a &quot;version&quot;</source>
        <translation>不是 Barylab 文档：需要 &quot;format&quot;: &quot;barylab&quot; 和 &quot;version&quot;</translation>
    </message>
    <message>
        <source>saved by a newer Barylab (format %1; this one reads up to %2)</source>
        <translation>由更新版本的 Barylab 保存（格式 %1；本版本最高可读 %2）</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>幻灯片 %1</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>this picture holds no Barylab state; it is damaged, or another program made or resaved it</source>
        <translation>这张图片不含 Barylab 状态；它已损坏，或是由其他程序生成或另存的</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>unknown lesson “%1”; the lessons are %2</source>
        <translation>未知课程“%1”；可用的课程有 %2</translation>
    </message>
    <message>
        <source>Mistake on: %1</source>
        <translation>已开启错误：%1</translation>
    </message>
    <message>
        <source>unknown preset “%1”; the presets are %2</source>
        <translation>未知预设“%1”；可用的预设有 %2</translation>
    </message>
    <message>
        <source>unknown mistake “%1”; the mistakes are %2</source>
        <translation>未知错误“%1”；可用的错误有 %2</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The part of the plane that is shown; null fits the view to the figure.</source>
        <translation>所显示的平面区域；为 null 时自动适应图形。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>相机所在的位置。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The point that it looks at and orbits.</source>
        <translation>相机注视并环绕的点。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>The direction that is up on the screen.</source>
        <translation>屏幕上朝上的方向。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Vertical, in degrees.</source>
        <translation>竖直方向，单位为度。</translation>
    </message>
    <message>
        <source>Window height</source>
        <translation>窗口高度</translation>
    </message>
    <message>
        <source>Of an orthographic view, in world units.</source>
        <translation>正交视图的高度，以世界单位计。</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>a direction cannot be zero</source>
        <translation>方向不能为零向量</translation>
    </message>
    <message>
        <source>the eye and the target must be different points</source>
        <translation>视点和目标不能是同一点</translation>
    </message>
    <message>
        <source>the near plane must be nearer than the far plane</source>
        <translation>近平面必须比远平面更近</translation>
    </message>
    <message>
        <source>Tab chooses a point, and the arrow keys move it.</source>
        <translation>按 Tab 选中一个点，再用方向键移动它。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>移动视图</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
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
        <translation>推后</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1 的颜色</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>内存不足，无法生成这么大的图片</translation>
    </message>
    <message>
        <source>Copy LaTeX</source>
        <translation>复制 LaTeX</translation>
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
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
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
        <translation>列表共 %2 项，“%1”不是有效的索引；索引从 0 起</translation>
    </message>
    <message>
        <source>“%1” has no parts</source>
        <translation>“%1”没有子项</translation>
    </message>
    <message>
        <source>this is not a number or a vector</source>
        <translation>这不是数值或向量</translation>
    </message>
    <message>
        <source>needs one number, but got %1 (the decimal mark is a point)</source>
        <translation>需要一个数，但得到 %1 个（小数点应写作句点）</translation>
    </message>
    <message>
        <source>needs %1 numbers, but got %2</source>
        <translation>需要 %1 个数，但得到 %2 个</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 超出范围；必须在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>needs true or false</source>
        <translation>需要 true 或 false</translation>
    </message>
    <message>
        <source>needs numbers</source>
        <translation>需要数值</translation>
    </message>
    <message>
        <source>needs %1 items, but got %2</source>
        <translation>需要 %1 项，但得到 %2 项</translation>
    </message>
    <message>
        <source>this is a button, and has no value</source>
        <translation>这是按钮，没有取值</translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation>不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>“%1” has a comma; write one number, with a point for decimals</source>
        <translation>“%1”含有逗号；请只写一个数，小数点用句点</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Three equations, three unknowns</source>
        <translation>三个方程，三个未知数</translation>
    </message>
    <message>
        <source>At the hit, a point of the ray is a point of the triangle&apos;s plane. Cramer&apos;s rule will give t, u and v.</source>
        <translation>在交点处，射线上的点也是三角形所在平面上的点。用克拉默法则可解出 t、u、v。</translation>
    </message>
    <message>
        <source>The first edge</source>
        <translation>第一条边</translation>
    </message>
    <message>
        <source>The second edge</source>
        <translation>第二条边</translation>
    </message>
    <message>
        <source>u will count steps along this edge, from V₀ towards V₁.</source>
        <translation>u 表示沿这条边从 V₀ 向 V₁ 走了多少。</translation>
    </message>
    <message>
        <source>v will count steps along this edge, from V₀ towards V₂.</source>
        <translation>v 表示沿这条边从 V₀ 向 V₂ 走了多少。</translation>
    </message>
    <message>
        <source>A cross product to use twice</source>
        <translation>要用两次的叉积</translation>
    </message>
    <message>
        <source>It is perpendicular to the ray and the second edge, and appears in both the determinant and u.</source>
        <translation>它垂直于射线和第二条边，行列式和 u 中都会用到。</translation>
    </message>
    <message>
        <source>The determinant</source>
        <translation>行列式</translation>
    </message>
    <message>
        <source>It is the signed volume that the ray and the two edges span, and the divisor of all three unknowns.</source>
        <translation>它是射线方向与两条边张成的有向体积，也是三个未知数共同的分母。</translation>
    </message>
    <message>
        <source>A determinant of zero means no single solution. Here ε is its own rounding error, so the units do not matter.</source>
        <translation>行列式为零意味着没有唯一解。这里的 ε 是它自身的舍入误差，因此与单位无关。</translation>
    </message>
    <message>
        <source>Mistake: det shrinks with the triangle&apos;s area, so a fixed ε takes every small triangle for a parallel one.</source>
        <translation>错误：det 随三角形面积缩小，固定的 ε 会把所有小三角形都当作与射线平行。</translation>
    </message>
    <message>
        <source>The three vertices lie on one line, so there is no triangle to hit.</source>
        <translation>三个顶点共线，没有可命中的三角形。</translation>
    </message>
    <message>
        <source>no triangle</source>
        <translation>不构成三角形</translation>
    </message>
    <message>
        <source>parallel: a miss</source>
        <translation>平行：未命中</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Is the ray parallel?</source>
        <translation>射线平行吗？</translation>
    </message>
    <message>
        <source>Front or back?</source>
        <translation>正面还是背面？</translation>
    </message>
    <message>
        <source>The determinant is positive when the ray meets the side on which V₀, V₁, V₂ run anticlockwise.</source>
        <translation>射线从 V₀、V₁、V₂ 呈逆时针的一侧射来时，行列式为正。</translation>
    </message>
    <message>
        <source>A negative determinant means the back, and culling is on, so the test ends here.</source>
        <translation>行列式为负表示背面；剔除已开启，测试到此结束。</translation>
    </message>
    <message>
        <source>A negative determinant means the back. With culling off, both sides can be hit.</source>
        <translation>行列式为负表示背面。剔除关闭时，两面都可以命中。</translation>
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
        <translation>这是射线起点相对于 V₀ 的位置，u 和 v 都从 V₀ 量起。</translation>
    </message>
    <message>
        <source>Solve for %1</source>
        <translation>解出 %1</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule puts the right-hand side in place of the first edge. u is the weight β of V₁.</source>
        <translation>克拉默法则用右端替换第一条边。u 就是 V₁ 的权重 β。</translation>
    </message>
    <message>
        <source>Is u in range?</source>
        <translation>u 在范围内吗？</translation>
    </message>
    <message>
        <source>No point of the triangle has u outside 0…1, so many misses are known before v is worked out.</source>
        <translation>三角形上各点的 u 都在 0…1 内，所以许多未命中在算 v 之前就能判定。</translation>
    </message>
    <message>
        <source>A second cross product</source>
        <translation>第二个叉积</translation>
    </message>
    <message>
        <source>It serves both v and t, and is worked out only now that u has passed.</source>
        <translation>v 和 t 都要用到它；u 通过测试之后才计算。</translation>
    </message>
    <message>
        <source>Cramer&apos;s rule puts the right-hand side in place of the second edge. v is the weight γ of V₂.</source>
        <translation>克拉默法则用右端替换第二条边。v 就是 V₂ 的权重 γ。</translation>
    </message>
    <message>
        <source>Is the point inside?</source>
        <translation>该点在内部吗？</translation>
    </message>
    <message>
        <source>All three weights must be 0 or more: u, v, and 1 − u − v.</source>
        <translation>三个权重 u、v 和 1 − u − v 都必须不小于 0。</translation>
    </message>
    <message>
        <source>Mistake: v is only held to 0…1, which accepts the whole parallelogram on the two edges.</source>
        <translation>错误：只要求 v 在 0…1 内，于是两条边张成的整个平行四边形都被接受。</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在内部</translation>
    </message>
    <message>
        <source>t counts lengths of D from the origin, so it is a distance only if D is a unit vector.</source>
        <translation>t 是从起点算起 D 的倍数，只有 D 为单位向量时它才是距离。</translation>
    </message>
    <message>
        <source>Is it in front?</source>
        <translation>在前方吗？</translation>
    </message>
    <message>
        <source>The equations describe a whole line, but a ray starts at its origin.</source>
        <translation>方程描述的是整条直线，而射线从起点才开始。</translation>
    </message>
    <message>
        <source>in front</source>
        <translation>在前方</translation>
    </message>
    <message>
        <source>behind: a miss</source>
        <translation>在后方：未命中</translation>
    </message>
    <message>
        <source>The hit</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>One test has given the distance, the point and its barycentric weights.</source>
        <translation>一次测试同时给出了距离、交点和它的重心坐标。</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Rounding has put it just past the limit, so the limit is widened by that error and no ray slips through an edge.</source>
        <translation>舍入使它略微越界，所以界限按这一误差放宽，射线就不会从边上漏过。</translation>
    </message>
    <message>
        <source>Mistake: the ray is on the edge, but rounding has put it just outside, and a strict comparison drops it.</source>
        <translation>错误：射线正好在边上，但舍入使它略微越界，严格比较就把它丢掉了。</translation>
    </message>
    <message>
        <source>The unit normal N</source>
        <translation>单位法线 N</translation>
    </message>
    <message>
        <source>The normal is used as it comes, so its length scales every cosine below.</source>
        <translation>法线未经处理就直接使用，它的长度会缩放下面的每个余弦。</translation>
    </message>
    <message>
        <source>A dot product is a cosine only between unit vectors, so the normal is divided by its length.</source>
        <translation>只有单位向量的点积才是余弦，所以把法线除以它的长度。</translation>
    </message>
    <message>
        <source>Towards the eye: V</source>
        <translation>指向眼睛：V</translation>
    </message>
    <message>
        <source>V points from the surface back along the line of sight.</source>
        <translation>V 从表面出发，沿视线指回眼睛。</translation>
    </message>
    <message>
        <source>The ambient term</source>
        <translation>环境光项</translation>
    </message>
    <message>
        <source>A constant stands in for the light that has bounced round the room. Colours multiply channel by channel.</source>
        <translation>用一个常数代替在房间里多次反射的光。颜色按通道分别相乘。</translation>
    </message>
    <message>
        <source>Towards the light: L</source>
        <translation>指向光源：L</translation>
    </message>
    <message>
        <source>The light is infinitely far away, so L is the same at every point.</source>
        <translation>光源在无穷远处，所以各点的 L 都相同。</translation>
    </message>
    <message>
        <source>L points from the surface at P to the light at Q.</source>
        <translation>L 从表面上的点 P 指向位于 Q 的光源。</translation>
    </message>
    <message>
        <source>L should point at the light, but here it points the way the light travels.</source>
        <translation>L 本应指向光源，这里却指向光传播的方向。</translation>
    </message>
    <message>
        <source>How squarely the light falls</source>
        <translation>光照得有多正</translation>
    </message>
    <message>
        <source>N·L is the cosine of the angle between the normal and the light.</source>
        <translation>N·L 是法线与光源方向夹角的余弦。</translation>
    </message>
    <message>
        <source>N·L is not positive, so the light is behind the surface.</source>
        <translation>N·L 不是正数，所以光源在表面的背后。</translation>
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
        <translation>漫反射项</translation>
    </message>
    <message>
        <source>A slanting beam spreads over more surface, so it is dimmed by N·L, wherever the eye is.</source>
        <translation>斜射的光束铺在更大的面积上，所以亮度要乘以 N·L，与眼睛的位置无关。</translation>
    </message>
    <message>
        <source>A light behind the surface adds nothing.</source>
        <translation>表面背后的光源没有贡献。</translation>
    </message>
    <message>
        <source>Unclamped, a light behind the surface takes light away.</source>
        <translation>不截断时，表面背后的光源反而会减去光。</translation>
    </message>
    <message>
        <source>The mirror direction R</source>
        <translation>镜面反射方向 R</translation>
    </message>
    <message>
        <source>R is L mirrored about the normal: where a perfect mirror would send the light.</source>
        <translation>R 是 L 关于法线的镜像：理想镜面会把光反射到这个方向。</translation>
    </message>
    <message>
        <source>The halfway vector H</source>
        <translation>半程向量 H</translation>
    </message>
    <message>
        <source>H is the normal that a mirror would need to send this light to the eye.</source>
        <translation>镜面要把这束光反射进眼睛，它的法线就得是 H。</translation>
    </message>
    <message>
        <source>How near the highlight</source>
        <translation>离高光有多近</translation>
    </message>
    <message>
        <source>N·H is 1 at the middle of the highlight, where the normal equals H.</source>
        <translation>在高光中心，法线等于 H，N·H 为 1。</translation>
    </message>
    <message>
        <source>R·V is 1 at the middle of the highlight, where R points at the eye.</source>
        <translation>在高光中心，R 正指向眼睛，R·V 为 1。</translation>
    </message>
    <message>
        <source>The specular term</source>
        <translation>镜面反射项</translation>
    </message>
    <message>
        <source>Light that cannot reach the surface makes no highlight, wherever its mirror direction points.</source>
        <translation>照不到表面的光不会产生高光，无论它的反射方向指向哪里。</translation>
    </message>
    <message>
        <source>The cosine is negative: the eye is too far round to see any highlight.</source>
        <translation>余弦为负：眼睛偏得太远，看不到高光。</translation>
    </message>
    <message>
        <source>The power n makes the cosine fall fast, so the highlight is small; it has the colour of the light.</source>
        <translation>n 次方使余弦迅速衰减，所以高光很小；它呈现光源的颜色。</translation>
    </message>
    <message>
        <source>The three terms together</source>
        <translation>三项相加</translation>
    </message>
    <message>
        <source>Light adds up: the ambient term once, and the other two for every light.</source>
        <translation>光可以叠加：环境光项只算一次，另外两项每个光源各算一次。</translation>
    </message>
    <message>
        <source>Light adds up, in each of red, green and blue.</source>
        <translation>光在红、绿、蓝三个通道上分别叠加。</translation>
    </message>
    <message>
        <source>The colour on the screen</source>
        <translation>屏幕上的颜色</translation>
    </message>
    <message>
        <source>A screen cannot go beyond white, so the excess is cut off before rounding to 8 bits.</source>
        <translation>屏幕不能比白色更亮，所以先截去超出的部分，再舍入为 8 位。</translation>
    </message>
    <message>
        <source>The screen has 8 bits for each channel, so the intensity is rounded to one of 256 levels.</source>
        <translation>屏幕的每个通道有 8 位，所以强度被舍入到 256 级之一。</translation>
    </message>
    <message>
        <source>%1 (light %2)</source>
        <translation>%1（光源 %2）</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>没有方向</translation>
    </message>
    <message>
        <source>This term is switched off.</source>
        <translation>这一项已关闭。</translation>
    </message>
    <message>
        <source>Exact sphere</source>
        <translation>精确球面</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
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
        <translation>圆环</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>三叶结</translation>
    </message>
    <message>
        <source>black has no hue; turn ka and kd down instead</source>
        <translation>黑色没有色相；请改为调低 ka 和 kd</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Gives ka and kd this hue, and keeps their strength.</source>
        <translation>把 ka 和 kd 设为这种色相，强度保持不变。</translation>
    </message>
    <message>
        <source>Ambient ka</source>
        <translation>环境光 ka</translation>
    </message>
    <message>
        <source>The share of ambient light reflected.</source>
        <translation>环境光被反射的比例。</translation>
    </message>
    <message>
        <source>Diffuse kd</source>
        <translation>漫反射 kd</translation>
    </message>
    <message>
        <source>The share of light scattered evenly.</source>
        <translation>光被均匀散射的比例。</translation>
    </message>
    <message>
        <source>Specular ks</source>
        <translation>镜面反射 ks</translation>
    </message>
    <message>
        <source>The strength of the highlight.</source>
        <translation>高光的强度。</translation>
    </message>
    <message>
        <source>Shininess n</source>
        <translation>高光指数 n</translation>
    </message>
    <message>
        <source>The larger, the tighter the highlight.</source>
        <translation>数值越大，高光越集中。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>精细度</translation>
    </message>
    <message>
        <source>The number of segments round a curved shape.</source>
        <translation>曲面形状一周的分段数。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>In degrees, about x, then y, then z.</source>
        <translation>以度为单位，依次绕 x、y、z 轴。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A sphere&apos;s radius, or half of a box&apos;s side. A negative factor mirrors.</source>
        <translation>球的半径，或长方体边长的一半。负数表示镜像。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>光源 %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>点光源</translation>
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
        <translation>平行光的光源在这个方向的无穷远处。</translation>
    </message>
    <message>
        <source>Intensity Ip</source>
        <translation>光强 Ip</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Ambient light Ia</source>
        <translation>环境光 Ia</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色对应的强度</translation>
    </message>
    <message>
        <source>The intensity that the screen shows at full brightness.</source>
        <translation>屏幕以最大亮度显示的强度。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>null follows the theme.</source>
        <translation>null 表示跟随主题。</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制柄</translation>
    </message>
    <message>
        <source>What dragging does to the selected object.</source>
        <translation>拖动对所选物体起什么作用。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Selected object</source>
        <translation>所选物体</translation>
    </message>
    <message>
        <source>Selected light</source>
        <translation>所选光源</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The objects, their materials and the lights.</source>
        <translation>物体、它们的材质以及光源。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>a scale factor cannot be zero, or nearer to it than %1</source>
        <translation>缩放系数不能为零，绝对值也不能小于 %1</translation>
    </message>
    <message>
        <source>a scene may show at most %1 triangles; lower the detail</source>
        <translation>一个场景最多显示 %1 个三角形；请降低精细度</translation>
    </message>
    <message>
        <source>Barycentric coordinates</source>
        <translation>重心坐标</translation>
    </message>
    <message>
        <source>Three numbers name a point</source>
        <translation>三个数确定一个点</translation>
    </message>
    <message>
        <source>Drag P to each corner and ask for the weights before showing them. Then try an edge.</source>
        <translation>把 P 依次拖到各个顶点，先让大家说出权重再揭晓。然后试试边上的点。</translation>
    </message>
    <message>
        <source>A weight is a share of the area</source>
        <translation>权重就是面积的占比</translation>
    </message>
    <message>
        <source>Stress that A&apos;s weight is the piece opposite A. Key 2 shows what happens otherwise.</source>
        <translation>强调 A 的权重对应 A 对面的那一块。按 2 可以看到弄错的后果。</translation>
    </message>
    <message>
        <source>Outside, an area is negative</source>
        <translation>在外部，面积为负</translation>
    </message>
    <message>
        <source>Add up the three signed areas aloud. Then press 1: without signs, P passes for inside.</source>
        <translation>带着大家把三个有向面积加起来。再按 1：没有符号，P 就被误判为在内部。</translation>
    </message>
    <message>
        <source>The signs say where P is</source>
        <translation>符号说明 P 在哪里</translation>
    </message>
    <message>
        <source>Call out a pattern of signs, and have the class direct P there.</source>
        <translation>报出一组符号，让同学们指挥把 P 移到那里。</translation>
    </message>
    <message>
        <source>The same weights by Cramer&apos;s rule</source>
        <translation>用克拉默法则求同样的权重</translation>
    </message>
    <message>
        <source>Each determinant is twice one of the areas. This system returns in the ray–triangle test.</source>
        <translation>每个行列式都是某块面积的两倍。射线与三角形求交时还会用到这个方程组。</translation>
    </message>
    <message>
        <source>What a graphics card does</source>
        <translation>显卡是怎么做的</translation>
    </message>
    <message>
        <source>An edge function is linear in P, so it can be stepped from pixel to pixel. End on the costs.</source>
        <translation>边函数对 P 是线性的，所以可以逐像素递推。最后讲运算量。</translation>
    </message>
    <message>
        <source>Special points have simple weights</source>
        <translation>特殊点的权重很简单</translation>
    </message>
    <message>
        <source>Make one angle a right angle, and ask where O and H have gone.</source>
        <translation>把一个角拖成直角，问问 O 和 H 到哪里去了。</translation>
    </message>
    <message>
        <source>Affine maps keep the weights</source>
        <translation>仿射变换保持权重不变</translation>
    </message>
    <message>
        <source>This is why weights found on the screen serve in space, until perspective comes in.</source>
        <translation>所以在屏幕上求出的权重也适用于空间中，直到引入透视为止。</translation>
    </message>
    <message>
        <source>Thin triangles need care</source>
        <translation>狭长三角形要当心</translation>
    </message>
    <message>
        <source>Ask which digits of 1001.5752 a float can keep.</source>
        <translation>问问 float 能保留 1001.5752 的哪几位。</translation>
    </message>
    <message>
        <source>Z-buffer, Phong and realistic rendering</source>
        <translation>Z 缓冲、Phong 与真实感渲染</translation>
    </message>
    <message>
        <source>From a triangle to its first pixel</source>
        <translation>从三角形到第一个像素</translation>
    </message>
    <message>
        <source>The set-up is done once. After it, a pixel costs three additions and a comparison.</source>
        <translation>初始化只做一次。之后每个像素只需三次加法和一次比较。</translation>
    </message>
    <message>
        <source>The depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Both triangles cover this pixel. Ask who wins before the test is shown.</source>
        <translation>两个三角形都覆盖这个像素。先问谁会胜出，再展示测试。</translation>
    </message>
    <message>
        <source>Who owns a shared edge?</source>
        <translation>公共边归谁？</translation>
    </message>
    <message>
        <source>Keys 1 and 2 show the two simple rules: one draws the edge twice, and the other leaves a crack.</source>
        <translation>按 1 和 2 可看两种简单规则：一种把这条边画两次，另一种留下裂缝。</translation>
    </message>
    <message>
        <source>No order of painting gets this right</source>
        <translation>任何绘制顺序都画不对</translation>
    </message>
    <message>
        <source>Press 4 to take the depth test away, and ask for an order that would work.</source>
        <translation>按 4 去掉深度测试，再请大家找一个可行的顺序。</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>What did I click?</source>
        <translation>我点中了什么？</translation>
    </message>
    <message>
        <source>Click a few objects. All that the program is given is two whole numbers.</source>
        <translation>单击几个物体。程序得到的只有两个整数。</translation>
    </message>
    <message>
        <source>A click is a ray</source>
        <translation>一次单击就是一条射线</translation>
    </message>
    <message>
        <source>Orbit until the class can see the ray pass through the little screen.</source>
        <translation>转动视角，直到大家看清射线穿过那块小屏幕。</translation>
    </message>
    <message>
        <source>Does the ray hit this triangle?</source>
        <translation>射线命中这个三角形了吗？</translation>
    </message>
    <message>
        <source>The numbers are small enough to follow on paper. Pause before u and before t.</source>
        <translation>这些数很小，可以跟着笔算。在求 u 和求 t 之前停一停。</translation>
    </message>
    <message>
        <source>The test that is often forgotten</source>
        <translation>常被忘记的那项测试</translation>
    </message>
    <message>
        <source>u and v both pass. Press 3 to leave out the test of their sum.</source>
        <translation>u 和 v 都通过了。按 3 去掉对两者之和的测试。</translation>
    </message>
    <message>
        <source>Never a fixed epsilon</source>
        <translation>不要用固定的 ε</translation>
    </message>
    <message>
        <source>Press 1, and the triangle vanishes. Ask what would happen to a model in kilometres.</source>
        <translation>按 1，三角形就消失了。问问以千米为单位的模型会怎样。</translation>
    </message>
    <message>
        <source>The nearest hit wins</source>
        <translation>最近的交点胜出</translation>
    </message>
    <message>
        <source>The ray meets three objects. The order of the list must not matter.</source>
        <translation>射线遇到三个物体。结果不应取决于列表的顺序。</translation>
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
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1

Locate this file? If not, the document keeps its name for later.</source>
        <translation>%1

要查找这个文件吗？不查找的话，文档会保留它的名字，留待以后。</translation>
    </message>
    <message>
        <source>Locate a file</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>a face uses %1 number %2, but there are %3</source>
        <translation>某个面用到第 %2 个 %1，但总共只有 %3 个</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>其中没有三角形</translation>
    </message>
    <message>
        <source>a coordinate is not a number, or is beyond the limit of ±%1</source>
        <translation>某个坐标不是数，或超过了 ±%1 的上限</translation>
    </message>
    <message>
        <source>materials left out: %1</source>
        <translation>未载入材质：%1</translation>
    </message>
    <message>
        <source>it cannot be read as %1 (%2)</source>
        <translation>无法按 %1 格式读取（%2）</translation>
    </message>
    <message>
        <source>the material “%1” is not defined</source>
        <translation>材质“%1”没有定义</translation>
    </message>
    <message>
        <source>it has %1 materials; those after the first %2 share one</source>
        <translation>共有 %1 种材质；前 %2 种之后的共用同一种</translation>
    </message>
    <message>
        <source>none of its triangles has any area</source>
        <translation>所有三角形的面积都为零</translation>
    </message>
    <message>
        <source>triangles with no area were skipped: %1</source>
        <translation>已跳过面积为零的三角形：%1 个</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一个数</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is not a face&apos;s corner</source>
        <translation>“%1”不是面的顶点</translation>
    </message>
    <message>
        <source>more than the limit of %1 triangles</source>
        <translation>超过了 %1 个三角形的上限</translation>
    </message>
    <message>
        <source>a polygon has more than the limit of %1 corners</source>
        <translation>某个多边形超过了 %1 个顶点的上限</translation>
    </message>
    <message>
        <source>a face needs at least three corners</source>
        <translation>一个面至少需要三个顶点</translation>
    </message>
    <message>
        <source>this is not a line of a PLY header</source>
        <translation>这不是 PLY 文件头中应有的行</translation>
    </message>
    <message>
        <source>its PLY header is incomplete</source>
        <translation>PLY 文件头不完整</translation>
    </message>
    <message>
        <source>it is cut short: it promises %1 %2, and holds %3</source>
        <translation>文件被截断：声明了 %1 个 %2，实际只有 %3 个</translation>
    </message>
    <message>
        <source>a facet needs exactly three corners</source>
        <translation>一个 facet 必须恰有三个顶点</translation>
    </message>
    <message>
        <source>it is cut short: it does not end with “endsolid”</source>
        <translation>文件被截断：结尾没有“endsolid”</translation>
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
        <translation>模型的每种材质对应一个部件，从 0 起。</translation>
    </message>
    <message>
        <source>no model has been opened</source>
        <translation>尚未打开模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The file that the objects of shape “model” come from.</source>
        <translation>形状为“model”的物体所来自的文件。</translation>
    </message>
    <message>
        <source>needs the path of a file</source>
        <translation>需要文件的路径</translation>
    </message>
    <message>
        <source>A file that becomes the scene, in its own coordinates. It can also be dropped on the window.</source>
        <translation>该文件将成为整个场景，保持它自己的坐标。也可以把文件拖放到窗口上。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>needs the path of a file, or null</source>
        <translation>需要文件的路径，或 null</translation>
    </message>
    <message>
        <source>Why textures bend</source>
        <translation>纹理为何会弯折</translation>
    </message>
    <message>
        <source>Equal steps on the screen land ever farther apart on the floor. Tilt it face on, and the two pictures agree.</source>
        <translation>屏幕上等距的点，落到地面上越远越稀。把它转到正对视线，两幅图就一致了。</translation>
    </message>
    <message>
        <source>Divide by w</source>
        <translation>除以 w</translation>
    </message>
    <message>
        <source>These numbers work out on paper. Afterwards a ray finds the same corrected weights.</source>
        <translation>这些数可以笔算。之后用射线也能求得同样的校正权重。</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>far</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>The part of the picture that is shown.</source>
        <translation>图像中显示出来的部分。</translation>
    </message>
    <message>
        <source>(%1, %2) is outside the resolution of %3×%4; pixels count from 0</source>
        <translation>(%1, %2) 超出了分辨率 %3×%4；像素从 0 开始计数</translation>
    </message>
    <message>
        <source>Samples estimate area</source>
        <translation>用采样估计面积</translation>
    </message>
    <message>
        <source>Two of the four samples are covered, so the pixel is a half-and-half mix. Compare it with the exact area.</source>
        <translation>四个采样点有两个被覆盖，所以两种颜色各占一半。再与精确面积比较。</translation>
    </message>
    <message>
        <source>What MSAA cannot smooth</source>
        <translation>MSAA 平滑不了什么</translation>
    </message>
    <message>
        <source>MSAA shades once a pixel, so painted stripes stay jagged. Ask what supersampling pays to smooth them.</source>
        <translation>MSAA 每个像素只着色一次，所以画上去的条纹仍有锯齿。问问超采样为此付出了什么代价。</translation>
    </message>
    <message>
        <source>A box is where slabs overlap</source>
        <translation>包围盒是几个平板的交集</translation>
    </message>
    <message>
        <source>A slab is the space between two parallel planes. The ray is in the box while it is in every slab at once.</source>
        <translation>平板是两个平行平面之间的空间。射线同时在所有平板内时，它就在包围盒内。</translation>
    </message>
    <message>
        <source>Parallel to the %1 slab</source>
        <translation>平行于 %1 平板</translation>
    </message>
    <message>
        <source>The ray never crosses these planes, so it is between them for every t or for none. Nothing is divided by zero.</source>
        <translation>射线永远不会穿过这两个平面，所以要么始终在其间，要么始终不在。无需除以零。</translation>
    </message>
    <message>
        <source>always inside</source>
        <translation>始终在内</translation>
    </message>
    <message>
        <source>never inside: a miss</source>
        <translation>始终在外：未命中</translation>
    </message>
    <message>
        <source>Each plane fixes one coordinate, so one division gives the t at which the ray&apos;s line crosses it.</source>
        <translation>每个平面固定一个坐标，所以一次除法就得到射线所在直线穿过它时的 t。</translation>
    </message>
    <message>
        <source>Dividing by zero gives infinities, which happen to give the right answer here.</source>
        <translation>除以零得到无穷大，在这里恰好能给出正确答案。</translation>
    </message>
    <message>
        <source>Mistake: the origin lies in one of the planes, and 0·∞ is not a number.</source>
        <translation>错误：起点位于其中一个平面内，而 0·∞ 不是一个数。</translation>
    </message>
    <message>
        <source>Cross the two %1 planes</source>
        <translation>穿过两个 %1 平面</translation>
    </message>
    <message>
        <source>The ray runs up this axis, so it meets the min plane first.</source>
        <translation>射线沿此轴的正方向前进，所以先遇到 min 平面。</translation>
    </message>
    <message>
        <source>The ray runs down this axis and meets the max plane first, so the two are swapped.</source>
        <translation>射线沿此轴的负方向前进，先遇到 max 平面，所以要交换两者。</translation>
    </message>
    <message>
        <source>Mistake: the ray meets the max plane first. Unswapped, the interval ends before it begins.</source>
        <translation>错误：射线先遇到 max 平面。不交换的话，区间还没开始就结束了。</translation>
    </message>
    <message>
        <source>Near and far on %1</source>
        <translation>%1 方向的近端与远端</translation>
    </message>
    <message>
        <source>Keep what the %1 slab shares</source>
        <translation>与 %1 平板取交集</translation>
    </message>
    <message>
        <source>The ray is in all the slabs only after its last way in, and before its first way out.</source>
        <translation>只有在最后一次进入之后、第一次离开之前，射线才在所有平板内。</translation>
    </message>
    <message>
        <source>Is anything left?</source>
        <translation>交集还剩下什么？</translation>
    </message>
    <message>
        <source>For these t the line is in every slab. One value is enough, since the boundary counts.</source>
        <translation>对于这些 t，直线在每个平板内。边界也算，所以只剩一个值也够。</translation>
    </message>
    <message>
        <source>The line leaves one slab before it enters another, so it is never in the box.</source>
        <translation>直线还没进入一个平板，就已离开另一个，所以从不在包围盒内。</translation>
    </message>
    <message>
        <source>Mistake: every comparison with something that is not a number is false, so the box is missed.</source>
        <translation>错误：与非数值的任何比较都为假，于是漏掉了包围盒。</translation>
    </message>
    <message>
        <source>false: a miss</source>
        <translation>为假：未命中</translation>
    </message>
    <message>
        <source>The interval holds t = 0, so the origin is inside, and the hit is the way out.</source>
        <translation>区间包含 t = 0，所以起点在内部，交点就是出口。</translation>
    </message>
    <message>
        <source>The %1 slab gave this t, so one of its planes is the face that is hit.</source>
        <translation>这个 t 来自 %1 平板，所以命中的面是它的两个平面之一。</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>a hit from inside</source>
        <translation>从内部命中</translation>
    </message>
    <message>
        <source>not a number: a miss</source>
        <translation>非数值：未命中</translation>
    </message>
    <message>
        <source>no overlap: a miss</source>
        <translation>没有交集：未命中</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Of any length but zero; t counts in units of it.</source>
        <translation>长度任意，但不能为零；t 以它为单位。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Where the figure is seen from; null fits the view to the figure.</source>
        <translation>观察图形的位置；为 null 时自动适应图形。</translation>
    </message>
    <message>
        <source>Put the ray into the sphere&apos;s equation</source>
        <translation>把射线代入球面方程</translation>
    </message>
    <message>
        <source>A point of the ray is on the sphere when it is r away from the centre. Multiplied out, that is a quadratic in t.</source>
        <translation>射线上的点与球心相距 r 时就在球面上。展开后是关于 t 的二次方程。</translation>
    </message>
    <message>
        <source>The origin, seen from the centre</source>
        <translation>从球心看起点</translation>
    </message>
    <message>
        <source>Only where the ray starts relative to the sphere matters.</source>
        <translation>重要的只是射线起点相对于球的位置。</translation>
    </message>
    <message>
        <source>c is f(0). It is negative, so the origin is inside the sphere.</source>
        <translation>c 就是 f(0)。它为负，所以起点在球内。</translation>
    </message>
    <message>
        <source>c is f(0). It is zero, so the origin is on the sphere.</source>
        <translation>c 就是 f(0)。它为零，所以起点在球面上。</translation>
    </message>
    <message>
        <source>c is f(0). It is positive, so the origin is outside the sphere.</source>
        <translation>c 就是 f(0)。它为正，所以起点在球外。</translation>
    </message>
    <message>
        <source>The three coefficients</source>
        <translation>三个系数</translation>
    </message>
    <message>
        <source>The textbook&apos;s discriminant</source>
        <translation>教科书上的判别式</translation>
    </message>
    <message>
        <source>Mistake: for a small, far sphere b² and 4ac share nearly all their digits, and their difference is mostly rounding.</source>
        <translation>错误：球又小又远时，b² 与 4ac 几乎每一位都相同，它们的差主要是舍入误差。</translation>
    </message>
    <message>
        <source>Its sign tells how many roots there are. It is right on paper, but can lose its digits in a computer.</source>
        <translation>它的符号决定根的个数。纸面上它是对的，但在计算机中可能丢失有效数字。</translation>
    </message>
    <message>
        <source>The same number, without cancellation</source>
        <translation>同一个数，避免相减抵消</translation>
    </message>
    <message>
        <source>b² − 4ac lost the answer to rounding. h, from the centre to the line&apos;s closest point, stays small and keeps it.</source>
        <translation>b² − 4ac 因舍入丢掉了答案。h 从球心指向直线上的最近点，数值很小，保住了答案。</translation>
    </message>
    <message>
        <source>h runs from the centre to the line&apos;s closest point, so Δ only asks whether that point is within r.</source>
        <translation>h 从球心指向直线上的最近点，所以 Δ 只是在问这个点是否在 r 以内。</translation>
    </message>
    <message>
        <source>The parabola stays above zero: the line passes the sphere by.</source>
        <translation>抛物线始终在零的上方：直线从球旁经过。</translation>
    </message>
    <message>
        <source>The parabola just touches zero: the line is a tangent, which counts as a hit.</source>
        <translation>抛物线恰好碰到零：直线与球相切，也算命中。</translation>
    </message>
    <message>
        <source>The parabola crosses zero twice: the line goes in and comes out again.</source>
        <translation>抛物线两次穿过零：直线进入球，又从球中穿出。</translation>
    </message>
    <message>
        <source>no root: a miss</source>
        <translation>没有实根：未命中</translation>
    </message>
    <message>
        <source>one root</source>
        <translation>一个根</translation>
    </message>
    <message>
        <source>two roots</source>
        <translation>两个根</translation>
    </message>
    <message>
        <source>How many roots?</source>
        <translation>有几个根？</translation>
    </message>
    <message>
        <source>The roots</source>
        <translation>求根</translation>
    </message>
    <message>
        <source>With Δ = 0 the two roots are one: the closest point itself.</source>
        <translation>Δ = 0 时两根重合，就是最近点本身。</translation>
    </message>
    <message>
        <source>They lie half a chord before and after the closest point. The line enters at t₁ and leaves at t₂.</source>
        <translation>它们在最近点前后各半条弦处。直线在 t₁ 进入，在 t₂ 离开。</translation>
    </message>
    <message>
        <source>The roots lie on both sides of the origin, so it is inside, and the hit is the way out.</source>
        <translation>两根分别在起点两侧，所以起点在球内，交点就是出口。</translation>
    </message>
    <message>
        <source>Both roots are negative, so the whole sphere is behind the origin.</source>
        <translation>两根都为负，所以整个球都在起点后方。</translation>
    </message>
    <message>
        <source>Mistake: giving up here loses every ray that starts inside the sphere, such as one refracted into glass.</source>
        <translation>错误：在这里放弃，会漏掉所有从球内出发的射线，例如折射进玻璃的那一条。</translation>
    </message>
    <message>
        <source>Is the first root in front?</source>
        <translation>第一个根在前方吗？</translation>
    </message>
    <message>
        <source>Is the second root in front?</source>
        <translation>第二个根在前方吗？</translation>
    </message>
    <message>
        <source>behind the origin</source>
        <translation>在起点后方</translation>
    </message>
    <message>
        <source>The smallest root that is not negative gives the point. A sphere&apos;s normal points away from its centre.</source>
        <translation>最小的非负根给出交点。球面的法线背离球心。</translation>
    </message>
    <message>
        <source>a tangent: a hit</source>
        <translation>相切：命中</translation>
    </message>
    <message>
        <source>Undo the drawing, one matrix at a time</source>
        <translation>逐个矩阵，把绘制过程逆回去</translation>
    </message>
    <message>
        <source>Drawing went world, view, NDC, screen; picking walks back. Dwell on the similar triangles.</source>
        <translation>绘制依次经过世界空间、观察空间、NDC 和屏幕；拾取则原路返回。在相似三角形处多停留一会儿。</translation>
    </message>
    <message>
        <source>Right in the middle, wrong at the side</source>
        <translation>中间对，两边错</translation>
    </message>
    <message>
        <source>Press 5 to leave the aspect ratio out. Click about, and ask the class to name the fault.</source>
        <translation>按 5 漏掉宽高比。四处点击，让学生说出错在哪里。</translation>
    </message>
    <message>
        <source>Most triangles are never tested</source>
        <translation>大多数三角形从不被测试</translation>
    </message>
    <message>
        <source>Step down through the knot&apos;s boxes. Then try the other three searches, and compare the tests.</source>
        <translation>沿着纽结的包围盒逐层单步深入。再试试另外三种搜索，比较测试次数。</translation>
    </message>
    <message>
        <source>Every wall lights every other</source>
        <translation>每面墙都照亮其他的墙</translation>
    </message>
    <message>
        <source>Write one equation on the board, then step through the first sweep. Only the ceiling has light to give.</source>
        <translation>在黑板上写出一个方程，再逐步演示第一轮。此时只有天花板有光可给。</translation>
    </message>
    <message>
        <source>What the ambient term stands in for</source>
        <translation>环境光项代替了什么</translation>
    </message>
    <message>
        <source>Ask where the red on the tall block comes from. Then orbit: the light does not depend on the eye.</source>
        <translation>提问：高方块上的红色从哪里来？然后转动视角：光照与眼睛的位置无关。</translation>
    </message>
    <message>
        <source>texture left out: %1</source>
        <translation>未载入纹理：%1</translation>
    </message>
    <message>
        <source>not a PNG, JPEG or BMP image</source>
        <translation>不是 PNG、JPEG 或 BMP 图像</translation>
    </message>
    <message>
        <source>larger than the limit of %1 pixels a side</source>
        <translation>超过了每边 %1 像素的上限</translation>
    </message>
    <message>
        <source>The texture&apos;s colour T</source>
        <translation>纹理颜色 T</translation>
    </message>
    <message>
        <source>One pixel&apos;s history</source>
        <translation>一个像素的历史</translation>
    </message>
    <message>
        <source>Each fragment is compared only with the stored depth. The torus comes later, but loses.</source>
        <translation>每个片元只与已存的深度比较。圆环后画，却没有胜出。</translation>
    </message>
    <message>
        <source>When two depths are one</source>
        <translation>两个深度变成一个</translation>
    </message>
    <message>
        <source>One step of depth is wider than the gap between the walls. Moving the near plane cures it; the far plane does not.</source>
        <translation>一级深度比两面墙的间距还大。移动近平面可以解决，移动远平面却不行。</translation>
    </message>
    <message>
        <source>Three terms make the picture</source>
        <translation>三个分量合成画面</translation>
    </message>
    <message>
        <source>Orbit the view: only the specular term follows the eye.</source>
        <translation>转动视角：只有镜面反射随视点变化。</translation>
    </message>
    <message>
        <source>One point, by hand</source>
        <translation>手算一个点</translation>
    </message>
    <message>
        <source>Normalise first. Afterwards drag V through the lobe: the diffuse term stays as it is.</source>
        <translation>先归一化。算完后拖动 V 扫过波瓣：漫反射保持不变。</translation>
    </message>
    <message>
        <source>The lost highlight</source>
        <translation>丢失的高光</translation>
    </message>
    <message>
        <source>Gouraud lights only the vertices. Raise the density until the highlight returns.</source>
        <translation>Gouraud 只在顶点计算光照。提高网格密度，直到高光重现。</translation>
    </message>
    <message>
        <source>An exam question</source>
        <translation>一道考题</translation>
    </message>
    <message>
        <source>Let the class find both values of z first. The larger wins; then light that point.</source>
        <translation>先让大家求出两个 z。较大者胜出，再计算该点的光照。</translation>
    </message>
    <message>
        <source>A cheap test first: the sphere</source>
        <translation>先做便宜的测试：包围球</translation>
    </message>
    <message>
        <source>Drag the ray off the sphere, and watch the parabola lift off the axis.</source>
        <translation>把射线拖离球面，观察抛物线如何离开横轴。</translation>
    </message>
    <message>
        <source>Each axis gives an interval of t. Drag the ray until the two no longer overlap.</source>
        <translation>每个轴给出 t 的一个区间。拖动射线，直到两个区间不再重叠。</translation>
    </message>
    <message>
        <source>A pixel is a tree of rays</source>
        <translation>一个像素就是一棵光线树</translation>
    </message>
    <message>
        <source>At each hit, ask the class which rays come next. Then watch the colours sum back to the pixel.</source>
        <translation>每次击中时，问学生接下来有哪些光线。然后看颜色如何累加回像素。</translation>
    </message>
    <message>
        <source>When light cannot get out</source>
        <translation>光出不去的时候</translation>
    </message>
    <message>
        <source>Lower the index until the second ray escapes. Key 2 shows the block when total reflection is forgotten.</source>
        <translation>降低折射率，直到第二条光线射出。按 2 可看到忘记全反射时玻璃块的样子。</translation>
    </message>
    <message>
        <source>A shadow is what the light cannot see</source>
        <translation>阴影就是光源看不到的地方</translation>
    </message>
    <message>
        <source>Test P by the map, then by a ray. Keys 1 and 2 show too little bias and too much.</source>
        <translation>先用贴图、再用光线测试 P。按 1 和 2 分别显示偏移过小和过大。</translation>
    </message>
    <message>
        <source>Why shadows have soft edges</source>
        <translation>阴影的边缘为什么是柔和的</translation>
    </message>
    <message>
        <source>Ask how much of the lamp an ant at P would see. Then shrink the lamp to a point.</source>
        <translation>问学生：P 处的蚂蚁能看到灯的多大部分？然后把灯缩成一个点。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>The buffers&apos; width and height, in pixels.</source>
        <translation>缓冲区的宽和高，以像素计。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>How texels are mixed into one colour.</source>
        <translation>如何把纹素混合成一种颜色。</translation>
    </message>
    <message>
        <source>Nearest texel</source>
        <translation>最近纹素</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation>Mipmap</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>环绕方式</translation>
    </message>
    <message>
        <source>What lies outside the image.</source>
        <translation>图像之外是什么。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Mirrored repeat</source>
        <translation>镜像重复</translation>
    </message>
    <message>
        <source>Your image</source>
        <translation>你的图像</translation>
    </message>
    <message>
        <source>A PNG, JPEG or BMP file.</source>
        <translation>PNG、JPEG 或 BMP 文件。</translation>
    </message>
    <message>
        <source>The file that a document refers to.</source>
        <translation>文档所引用的文件。</translation>
    </message>
    <message>
        <source>Its colour multiplies ka and kd.</source>
        <translation>它的颜色与 ka 和 kd 相乘。</translation>
    </message>
    <message>
        <source>None, or the model&apos;s own</source>
        <translation>无，或模型自带的</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木纹</translation>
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
        <translation>物体上的点如何得到 (u, v)。</translation>
    </message>
    <message>
        <source>To suit the shape</source>
        <translation>随形状而定</translation>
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
        <translation>平铺次数</translation>
    </message>
    <message>
        <source>How many times the image repeats each way.</source>
        <translation>图像在每个方向上重复多少次。</translation>
    </message>
    <message>
        <source>The image repeats, so only the fraction of each coordinate counts.</source>
        <translation>图像不断重复，所以每个坐标只取小数部分。</translation>
    </message>
    <message>
        <source>The image&apos;s edge goes on for ever, so each coordinate stops at 0 or 1.</source>
        <translation>图像的边缘无限延伸，所以每个坐标止于 0 或 1。</translation>
    </message>
    <message>
        <source>Every second copy of the image is mirrored, so each coordinate folds back into 0…1.</source>
        <translation>图像每隔一份镜像一次，所以每个坐标都折回 0…1。</translation>
    </message>
    <message>
        <source>Back into the image</source>
        <translation>回到图像之内</translation>
    </message>
    <message>
        <source>The level of detail λ</source>
        <translation>细节层级 λ</translation>
    </message>
    <message>
        <source>One pixel spans ρ texels. Each level halves that, so at level log₂ ρ it spans one; λ stays among the levels that there are.</source>
        <translation>一个像素跨越 ρ 个纹素。每升一级就减半，所以在第 log₂ ρ 级正好跨越一个；λ 不超出现有的层级。</translation>
    </message>
    <message>
        <source>Rows count down while v runs up, and taking ½ off puts the texels&apos; centres on whole numbers.</source>
        <translation>行号向下增加而 v 向上增加；减去 ½ 使纹素中心落在整数上。</translation>
    </message>
    <message>
        <source>v is taken for the row as it stands, although rows count down and v runs up.</source>
        <translation>直接把 v 当作行号，可是行号向下增加而 v 向上增加。</translation>
    </message>
    <message>
        <source>The ½ is left out, so each texel&apos;s colour lands on its corner, not on its centre.</source>
        <translation>漏掉了 ½，于是每个纹素的颜色落在它的角上，而不是中心。</translation>
    </message>
    <message>
        <source>The place in level %1</source>
        <translation>在第 %1 级中的位置</translation>
    </message>
    <message>
        <source>The place among the texels</source>
        <translation>在纹素间的位置</translation>
    </message>
    <message>
        <source>The four texels&apos; shares</source>
        <translation>四个纹素的份额</translation>
    </message>
    <message>
        <source>The place is %1 to the right of texel (%2, %3) and %4 below it. Each texel&apos;s share is the area of the rectangle opposite.</source>
        <translation>该位置在纹素 (%2, %3) 右侧 %1、下方 %4 处。每个纹素的份额是它对面那个矩形的面积。</translation>
    </message>
    <message>
        <source>The colour in level %1</source>
        <translation>第 %1 级中的颜色</translation>
    </message>
    <message>
        <source>Rounding the place picks texel (%1, %2), whose colour is taken as it is.</source>
        <translation>把位置四舍五入，选中纹素 (%1, %2)，直接取它的颜色。</translation>
    </message>
    <message>
        <source>The four texels round the place are mixed by their shares.</source>
        <translation>把该位置周围的四个纹素按份额混合。</translation>
    </message>
    <message>
        <source>The fraction of λ blends the two levels, so that no line shows where one gives way to the next.</source>
        <translation>用 λ 的小数部分混合两级，这样两级交界处就不会出现分界线。</translation>
    </message>
    <message>
        <source>The image is thrown on from the front, so x gives u and y gives v.</source>
        <translation>图像从正面投上去，所以 x 给出 u，y 给出 v。</translation>
    </message>
    <message>
        <source>The image is rolled round the y axis: the angle atan2(x, z) in degrees gives u, and the height gives v.</source>
        <translation>图像绕 y 轴卷起：角度 atan2(x, z)（以度计）给出 u，高度给出 v。</translation>
    </message>
    <message>
        <source>The image is a map of the globe: the longitude in degrees gives u, and the latitude gives v.</source>
        <translation>图像就像世界地图：经度（以度计）给出 u，纬度给出 v。</translation>
    </message>
    <message>
        <source>The image is thrown on from above, so x gives u and −z gives v.</source>
        <translation>图像从上方投下来，所以 x 给出 u，−z 给出 v。</translation>
    </message>
    <message>
        <source>Each side of the box has a copy of the image, so the place across and up that side gives u and v.</source>
        <translation>盒子的每个面各有一份图像，点在该面上的横向和纵向位置给出 u 和 v。</translation>
    </message>
    <message>
        <source>The texture coordinates</source>
        <translation>纹理坐标</translation>
    </message>
    <message>
        <source>Each vertex has a place in the image, and the point&apos;s weights blend the three.</source>
        <translation>每个顶点在图像中都有一个位置，用该点的权重把三者混合。</translation>
    </message>
    <message>
        <source>%1 From here on, ka and kd are multiplied by T.</source>
        <translation>%1此后 ka 和 kd 都乘以 T。</translation>
    </message>
    <message>
        <source>The light times the texture</source>
        <translation>光照乘以纹理</translation>
    </message>
    <message>
        <source>The light was found before the texture was looked up, so T multiplies all of it, the highlight too.</source>
        <translation>光照是在查纹理之前算好的，所以 T 乘的是全部光照，包括高光。</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Weights make new vertices</source>
        <translation>权重生成新顶点</translation>
    </message>
    <message>
        <source>The tessellator gives only (u, v, w). Ask what the corners must carry for P to find its height.</source>
        <translation>细分器只给出 (u, v, w)。问一问：角点要带上什么，P 才能找到自己的高度？</translation>
    </message>
    <message>
        <source>Why each edge has its own level</source>
        <translation>为什么每条边各有级别</translation>
    </message>
    <message>
        <source>Press 1 to let each patch cut the shared edge its own way, and read the gap off the plot.</source>
        <translation>按 1 让两个面片各自划分公共边，再从曲线图上读出缝隙。</translation>
    </message>
    <message>
        <source>The outline gives bump mapping away</source>
        <translation>轮廓让凹凸映射露馅</translation>
    </message>
    <message>
        <source>Cover the rims and ask which ball has real studs. Then lower the level.</source>
        <translation>遮住边缘，问哪个球上的圆钉是真的。然后降低级别。</translation>
    </message>
    <message>
        <source>Weights can mix whole shapes</source>
        <translation>权重可以混合整个形状</translation>
    </message>
    <message>
        <source>Drag P to each corner first. Then ask what a negative weight will do.</source>
        <translation>先把 P 拖到每个角上，再问负权重会有什么效果。</translation>
    </message>
    <message>
        <source>Why a skinned elbow collapses</source>
        <translation>蒙皮的肘部为什么会塌陷</translation>
    </message>
    <message>
        <source>The average of two points on a circle lies inside it. Straighten the elbow, then twist it.</source>
        <translation>圆上两点的平均在圆的内部。把肘部伸直，再扭转它。</translation>
    </message>
    <message>
        <source>A new view with no scene</source>
        <translation>不用场景得到新视角</translation>
    </message>
    <message>
        <source>Move the camera, and ask what belongs in the holes. Then let a second source fill them.</source>
        <translation>移动相机，问问空洞里应该是什么。再让第二幅源图像把它们填上。</translation>
    </message>
    <message>
        <source>A pixel covers many texels</source>
        <translation>一个像素覆盖许多纹素</translation>
    </message>
    <message>
        <source>Drag the pixel towards the horizon, and watch its footprint grow. Then try each filter.</source>
        <translation>把像素拖向地平线，看它的足迹变大。再试试每种过滤方式。</translation>
    </message>
    <message>
        <source>the image is damaged: the file ends before the picture does</source>
        <translation>图像已损坏：文件在画面结束之前就中断了</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>图像已损坏：%1</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>无法解码其像素</translation>
    </message>
    <message>
        <source>the slide&apos;s or worksheet&apos;s title</source>
        <translation>幻灯片或练习卷的标题</translation>
    </message>
    <message>
        <source>the number that chooses a worksheet&apos;s problems</source>
        <translation>用来选定练习卷题目的数</translation>
    </message>
    <message>
        <source>how many different sheets, one for each student</source>
        <translation>生成多少份不同的卷子，每个学生一份</translation>
    </message>
    <message>
        <source>the topics, as barylab list names them; all by default</source>
        <translation>题型，名称见 barylab list；默认为全部</translation>
    </message>
    <message>
        <source>the difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>the size of the pages</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>also write the answers and worked steps</source>
        <translation>同时写出答案和解题步骤</translation>
    </message>
    <message>
        <source>choose the problems with --seed and any whole number</source>
        <translation>请用 --seed 和任意整数来选定题目</translation>
    </message>
    <message>
        <source>write exercises for a class</source>
        <translation>为全班生成练习卷</translation>
    </message>
    <message>
        <source>Topics for practice</source>
        <translation>练习题型</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>With the mistake “%1”: %2</source>
        <translation>若犯“%1”的错误：%2</translation>
    </message>
    <message>
        <source>Computer graphics exercises</source>
        <translation>计算机图形学练习</translation>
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
        <translation>学号</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Key: %1 · Variant %2 · Seed %3</source>
        <translation>答案：%1 · 第 %2 卷 · 种子 %3</translation>
    </message>
    <message>
        <source>the name must end in .pdf</source>
        <translation>文件名必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>the sheets and the key need a file each</source>
        <translation>练习卷和答案需要各用一个文件</translation>
    </message>
    <message>
        <source>See this mistake in the lesson</source>
        <translation>在课程中查看这个错误</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案是：%1</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>学习(&amp;A)</translation>
    </message>
    <message>
        <source>Practice…</source>
        <translation>练习…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>练习卷…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Open in its lesson</source>
        <translation>在课程中打开</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Each student gets a numbered variant. The key goes into a second file, and only it names the seed: keep both to yourself.</source>
        <translation>每个学生得到一份带编号的卷子。答案写入另一个文件，种子也只出现在答案里：这两样都不要外传。</translation>
    </message>
    <message>
        <source>All or none</source>
        <translation>全选或全不选</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>较易</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>较难</translation>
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
        <translation>%1（保留 %2 位小数）</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>The mistake “%1” gives just this answer. %2</source>
        <translation>“%1”这个错误恰好会得到这个答案。%2</translation>
    </message>
    <message>
        <source>Give one number, with a point for decimals.</source>
        <translation>请给出一个数，小数点用句点。</translation>
    </message>
    <message>
        <source>Give %1 numbers, with commas between them.</source>
        <translation>请给出 %1 个数，用逗号隔开。</translation>
    </message>
    <message>
        <source>Close. Give %1 decimal places, or a fraction.</source>
        <translation>很接近了。请保留 %1 位小数，或写成分数。</translation>
    </message>
    <message>
        <source>Not right, and no common mistake gives this answer. Try a hint.</source>
        <translation>不对，而且没有哪个常见错误会得到这个答案。看看提示吧。</translation>
    </message>
    <message>
        <source>No answer yet.</source>
        <translation>还没有作答。</translation>
    </message>
    <message>
        <source>unknown topic “%1”; the topics are %2</source>
        <translation>未知的题型“%1”；题型有 %2</translation>
    </message>
    <message>
        <source>Your image, Barylab&apos;s and the difference</source>
        <translation>你的图像、Barylab 的图像及其差异</translation>
    </message>
    <message>
        <source>Drop your renderer&apos;s PNG, PPM or BMP here.</source>
        <translation>把你的渲染器输出的 PNG、PPM 或 BMP 拖到这里。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>this state of the lesson draws no picture; choose another preset</source>
        <translation>本课在此状态下不绘制图像；请选择其他预设</translation>
    </message>
    <message>
        <source>“%1” has no scene to check a renderer on; choose one of %2</source>
        <translation>“%1”没有可用来检查渲染器的场景；请从 %2 中选择</translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation>… 还有 %1 项</translation>
    </message>
    <message>
        <source>Your image matches.</source>
        <translation>你的图像一致。</translation>
    </message>
    <message>
        <source>Your image differs, and no known mistake fits.</source>
        <translation>你的图像不一致，且不符合任何已知错误。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的错误：%1</translation>
    </message>
    <message>
        <source>That explains most of the difference, but something else differs too.</source>
        <translation>这能解释大部分差异，但还有别的地方不同。</translation>
    </message>
    <message>
        <source>In this scene, “%1” would look the same.</source>
        <translation>在此场景中，“%1”的效果与此相同。</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2, first at (%3, %4). Rounding at edges explains that many.</source>
        <translation>共 %2 个像素，其中 %1 个不同，第一个在 (%3, %4)。这在边缘处的舍入误差范围内。</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2, first at (%3, %4).</source>
        <translation>共 %2 个像素，其中 %1 个不同，第一个在 (%3, %4)。</translation>
    </message>
    <message>
        <source>This scene cannot show “%1”; try the preset “%2” (%3).</source>
        <translation>此场景无法显示“%1”；请试试预设“%2”（%3）。</translation>
    </message>
    <message>
        <source>Pixel (i, j) counts from the top left, with y down, and is sampled at (i + 1/2, j + 1/2). A colour c from 0 to 1 is written as round(255·c), and background fills the rest.</source>
        <translation>像素 (i, j) 从左上角数起，y 向下，在 (i + 1/2, j + 1/2) 处采样。0 到 1 的颜色 c 写为 round(255·c)，其余部分填充 background。</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels</source>
        <translation>图像为 %1 × %2 像素</translation>
    </message>
    <message>
        <source>it holds more pixels than its header says</source>
        <translation>像素数多于文件头所述</translation>
    </message>
    <message>
        <source>it has “%1” where a whole number from %2 to %3 belongs</source>
        <translation>应为 %2 到 %3 的整数之处出现了“%1”</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>not a PNG, PPM (P3 or P6) or BMP image</source>
        <translation>不是 PNG、PPM（P3 或 P6）或 BMP 图像</translation>
    </message>
    <message>
        <source>%1; this scene needs an image of %2 × %3 pixels</source>
        <translation>%1；此场景需要 %2 × %3 像素的图像</translation>
    </message>
    <message>
        <source>The image is upside down</source>
        <translation>图像上下颠倒</translation>
    </message>
    <message>
        <source>Row 0 is at the top. OpenGL and BMP files count rows from the bottom.</source>
        <translation>第 0 行在最上方。OpenGL 和 BMP 文件从下往上数行。</translation>
    </message>
    <message>
        <source>The image is mirrored</source>
        <translation>图像左右颠倒</translation>
    </message>
    <message>
        <source>The camera&apos;s right is forward × up, and not up × forward.</source>
        <translation>相机的右方向是 forward × up，而不是 up × forward。</translation>
    </message>
    <message>
        <source>Red and blue are swapped</source>
        <translation>红蓝通道互换</translation>
    </message>
    <message>
        <source>PNG and PPM hold red first. BMP and OpenCV hold blue first.</source>
        <translation>PNG 和 PPM 先存红色，BMP 和 OpenCV 先存蓝色。</translation>
    </message>
    <message>
        <source>The gamma differs</source>
        <translation>伽马不同</translation>
    </message>
    <message>
        <source>Your colours are darker, as if they lacked the sRGB curve.</source>
        <translation>你的颜色偏暗，像是少了 sRGB 曲线。</translation>
    </message>
    <message>
        <source>Your colours went through a gamma curve that this scene does not use. Leave it out.</source>
        <translation>你的颜色经过了伽马曲线，而此场景不使用它。请去掉。</translation>
    </message>
    <message>
        <source>The background differs</source>
        <translation>背景不同</translation>
    </message>
    <message>
        <source>Clear the picture to the background in the scene&apos;s numbers.</source>
        <translation>请用场景数据中的 background 清空图像。</translation>
    </message>
    <message>
        <source>your renderer&apos;s image: PNG, PPM or BMP</source>
        <translation>你的渲染器输出的图像：PNG、PPM 或 BMP</translation>
    </message>
    <message>
        <source>name the image to check with --image</source>
        <translation>请用 --image 指定要检查的图像</translation>
    </message>
    <message>
        <source>give the numbers to write your own renderer from</source>
        <translation>给出自己编写渲染器所需的数据</translation>
    </message>
    <message>
        <source>compare your renderer&apos;s image with the lesson&apos;s</source>
        <translation>比较你的渲染器的图像与本课的图像</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>文件名必须以 %1 结尾</translation>
    </message>
    <message>
        <source>the difference would replace the image to check</source>
        <translation>差异图会覆盖要检查的图像</translation>
    </message>
    <message>
        <source>Check my renderer</source>
        <translation>检查我的渲染器</translation>
    </message>
    <message>
        <source>The scene&apos;s numbers</source>
        <translation>场景数据</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>选择图像…</translation>
    </message>
    <message>
        <source>Long lists are cut short here. The file has them whole.</source>
        <translation>较长的列表在此处有省略，文件中是完整的。</translation>
    </message>
    <message>
        <source>Save as JSON…</source>
        <translation>保存为 JSON…</translation>
    </message>
    <message>
        <source>Click a pixel to open its steps.</source>
        <translation>点击像素可打开它的步骤。</translation>
    </message>
    <message>
        <source>Write a renderer from the scene&apos;s numbers, and have it save an image of %1 × %2 pixels.</source>
        <translation>根据场景数据编写渲染器，并让它保存一幅 %1 × %2 像素的图像。</translation>
    </message>
    <message>
        <source>There is no picture to check here. Open one of these lessons:</source>
        <translation>这里没有可检查的图像。请打开以下任一课：</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>正在检查 %1…</translation>
    </message>
    <message>
        <source>The image cannot be checked.</source>
        <translation>无法检查此图像。</translation>
    </message>
    <message>
        <source>Pixel (%1, %2): yours is %3, and Barylab&apos;s is %4.</source>
        <translation>像素 (%1, %2)：你的是 %3，Barylab 的是 %4。</translation>
    </message>
    <message>
        <source>Click a pixel to open its steps; in your image, with the mistake on.</source>
        <translation>点击像素可打开它的步骤；在你的图像中点击，则会开启该错误。</translation>
    </message>
    <message>
        <source>Is “%1” a texture, or your renderer&apos;s image?</source>
        <translation>“%1”是纹理，还是你的渲染器输出的图像？</translation>
    </message>
    <message>
        <source>Use as the texture</source>
        <translation>用作纹理</translation>
    </message>
    <message>
        <source>Check my renderer…</source>
        <translation>检查我的渲染器…</translation>
    </message>
    <message>
        <source>box: by the coordinate that is largest in size, (2u − 1, 2v − 1) is (−z, y) at +x, (z, y) at −x, (x, −z) at +y, (x, z) at −y, (x, y) at +z and (−x, y) at −z.</source>
        <translation>box：按绝对值最大的坐标，(2u − 1, 2v − 1) 在 +x 处为 (−z, y)，−x 处为 (z, y)，+y 处为 (x, −z)，−y 处为 (x, z)，+z 处为 (x, y)，−z 处为 (−x, y)。</translation>
    </message>
    <message>
        <source>A texture&apos;s colour at tiles·(u, v) multiplies ka and kd. (u, v) is interpolated from uvs, or else comes from the mapping of (x, y, z) = local_to_cube·(the local point).</source>
        <translation>纹理在 tiles·(u, v) 处的颜色乘到 ka 和 kd 上。(u, v) 由 uvs 插值得到，否则由 (x, y, z) = local_to_cube·(局部空间中的点) 按 mapping 得到。</translation>
    </message>
    <message>
        <source>Light each triangle once, at its centroid, with its own normal.</source>
        <translation>每个三角形只在重心处用其自身法线计算一次光照。</translation>
    </message>
    <message>
        <source>Light the vertices, and interpolate I with perspective correction before it is clamped.</source>
        <translation>在顶点计算光照，并在截断之前对 I 做透视校正插值。</translation>
    </message>
    <message>
        <source>Interpolate the position and the normal with perspective correction, make the normal a unit vector again, and light each pixel.</source>
        <translation>对位置和法线做透视校正插值，将法线重新归一化，再逐像素计算光照。</translation>
    </message>
    <message>
        <source>A sample that lies exactly on an edge belongs to the triangle only if that is a left edge, or a level edge at its top.</source>
        <translation>恰好落在边上的采样点，仅当该边是左边或位于顶部的水平边时，才属于该三角形。</translation>
    </message>
    <message>
        <source>For the screen point (x, y) of a W × H picture, let s = (2x − W)/H·right + (1 − 2y/H)·up.</source>
        <translation>对 W × H 图像上的屏幕点 (x, y)，令 s = (2x − W)/H·right + (1 − 2y/H)·up。</translation>
    </message>
    <message>
        <source>That point looks from eye along forward + tan(fov/2)·s. fov is vertical, in degrees.</source>
        <translation>该点的视线从 eye 出发，沿 forward + tan(fov/2)·s。fov 为垂直视角，单位为度。</translation>
    </message>
    <message>
        <source>That point looks from eye + height/2·s along forward.</source>
        <translation>该点的视线从 eye + height/2·s 出发，沿 forward。</translation>
    </message>
    <message>
        <source>I = ka·ambient_light + Σ intensity·(kd·(N·L) + ks·max(%1, 0)^shininess), over the lights with N·L &gt; 0. All vectors are unit vectors, L points to the light and V back along the line of sight. Light does not fade with distance.</source>
        <translation>I = ka·ambient_light + Σ intensity·(kd·(N·L) + ks·max(%1, 0)^shininess)，对 N·L &gt; 0 的光源求和。所有向量均为单位向量，L 指向光源，V 与视线方向相反。光不随距离衰减。</translation>
    </message>
    <message>
        <source>The colour is I/white, clamped to 0…1 and then encoded as sRGB.</source>
        <translation>颜色为 I/white，截断到 0…1 后按 sRGB 编码。</translation>
    </message>
    <message>
        <source>The colour is I/white, clamped to 0…1, with no gamma correction.</source>
        <translation>颜色为 I/white，截断到 0…1，不做伽马校正。</translation>
    </message>
    <message>
        <source>a scene of more than %1 triangles is not written out</source>
        <translation>不能写出超过 %1 个三角形的场景</translation>
    </message>
    <message>
        <source>Each object is given in its local space. local_to_world is written row by row and multiplies column vectors; normals take its inverse transpose, and are then made unit vectors.</source>
        <translation>每个物体都在其局部空间中给出。local_to_world 逐行书写，与列向量相乘；法线用其逆转置变换，然后归一化。</translation>
    </message>
    <message>
        <source>triangles index positions and normals from 0, and run anticlockwise as seen from the front in local space. Where the back is seen, reverse the normal.</source>
        <translation>triangles 是 positions 和 normals 从 0 开始的索引，在局部空间中从正面看为逆时针。看到背面时，将法线反向。</translation>
    </message>
    <message>
        <source>A sphere is the exact unit sphere of its local space, solved for at each sample. center and radius are in world space.</source>
        <translation>sphere 是其局部空间中精确的单位球面，在每个采样点求解。center 和 radius 位于世界空间。</translation>
    </message>
    <message>
        <source>a texture of more than %1 texels is not written out</source>
        <translation>不能写出超过 %1 个纹素的纹理</translation>
    </message>
    <message>
        <source>texels holds rows from the top, each r, g, b, r, g, b… from 0 to 255. In a w × h level, (u, v) lies at (u·w, (1 − v)·h), and texel (i, j) has its centre at (i + 1/2, j + 1/2). wrap also applies to a filter&apos;s neighbouring texels.</source>
        <translation>texels 自上而下存放各行，每行为 r, g, b, r, g, b…，取值 0 到 255。在 w × h 的层级中，(u, v) 位于 (u·w, (1 − v)·h)，纹素 (i, j) 的中心在 (i + 1/2, j + 1/2)。wrap 也适用于过滤时的相邻纹素。</translation>
    </message>
    <message>
        <source>The level is log₂ of the longer of the steps in (u·w, v·h) to the next pixel&apos;s centre on the right and below, on the same triangle&apos;s plane. Blend bilinear look-ups in the two nearest levels.</source>
        <translation>在同一三角形的平面上，取 (u·w, v·h) 到右侧和下方相邻像素中心的两个步长中较长者，其 log₂ 即为层级。将最近两个层级的双线性查找结果混合。</translation>
    </message>
    <message>
        <source>Draw in order, and clip to the distances near…far along forward. The nearest surface wins, and of two at one depth the first. There are no shadows.</source>
        <translation>按顺序绘制，并沿 forward 裁剪到 near…far 的距离。最近的表面胜出，深度相同时先画的胜出。没有阴影。</translation>
    </message>
    <message>
        <source>The depth test compares round(depth_levels·d), where d is OpenGL&apos;s depth from 0 at near to 1 at far.</source>
        <translation>深度测试比较 round(depth_levels·d)，其中 d 是 OpenGL 的深度，near 处为 0，far 处为 1。</translation>
    </message>
    <message>
        <source>On triangles, a texture&apos;s colour then multiplies the whole of I. A sphere is still lit at each pixel.</source>
        <translation>在三角形上，纹理颜色随后乘到整个 I 上。球面仍逐像素计算光照。</translation>
    </message>
    <message>
        <source>Predict next</source>
        <translation>预测下一步</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>%1 numbers, row by row</source>
        <translation>%1 个数，逐行输入</translation>
    </message>
    <message>
        <source>Y and N answer, and → reveals.</source>
        <translation>按 Y 或 N 作答，按 → 揭晓。</translation>
    </message>
    <message>
        <source>Enter checks, and → reveals.</source>
        <translation>按 Enter 检查，按 → 揭晓。</translation>
    </message>
    <message>
        <source>Hide each step&apos;s result until you have worked it out</source>
        <translation>隐藏每一步的结果，直到你算出它</translation>
    </message>
    <message>
        <source>Does this test pass?</source>
        <translation>这项测试能通过吗？</translation>
    </message>
    <message>
        <source>What goes in place of the question mark?</source>
        <translation>问号处应填什么？</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>接下来是什么？</translation>
    </message>
    <message>
        <source>Not right. Try again, or reveal it.</source>
        <translation>不对。再试一次，或揭晓答案。</translation>
    </message>
    <message>
        <source>The colour I, as (red, green, blue), not clamped</source>
        <translation>颜色 I，写成（红, 绿, 蓝），不截断</translation>
    </message>
    <message>
        <source>Schematic: not these numbers</source>
        <translation>示意图，与题中数值无关</translation>
    </message>
    <message>
        <source>The t of the hit, or −1 if the ray misses</source>
        <translation>交点的 t；若射线未击中则写 −1</translation>
    </message>
    <message>
        <source>Depth is reversed: it is 1 at near and 0 at far. Find it by swapping the two in the projection, since 1 − d has already lost the precision.</source>
        <translation>深度是反向的：near 处为 1，far 处为 0。请在投影中交换两者来求得，因为 1 − d 已经损失了精度。</translation>
    </message>
    <message>
        <source>No effect here: see it in “%1”</source>
        <translation>这里看不出影响：到“%1”中查看</translation>
    </message>
    <message>
        <source>Compare: %1</source>
        <translation>对比：%1</translation>
    </message>
    <message>
        <source>The lesson&apos;s figure</source>
        <translation>课程的图</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Keys 0 to 3</source>
        <translation>按键 0 到 3</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation>错误的做法</translation>
    </message>
    <message>
        <source>Where they first part</source>
        <translation>最先分开的一步</translation>
    </message>
    <message>
        <source>Open this step in the lesson</source>
        <translation>在课程中打开这一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Running the lesson both ways…</source>
        <translation>正在按两种做法运行…</translation>
    </message>
    <message>
        <source>Mistakes by symptom</source>
        <translation>按症状查错误</translation>
    </message>
    <message>
        <source>What looks wrong? Try “texture bends” or “speckles”</source>
        <translation>哪里看起来不对？试试“纹理弯折”或“斑点”</translation>
    </message>
    <message>
        <source>No mistake fits. Try fewer words.</source>
        <translation>没有相符的错误。试试少写几个词。</translation>
    </message>
    <message>
        <source>%1 of %2 mistakes</source>
        <translation>%2 个错误中的 %1 个</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Mistakes by symptom…</source>
        <translation>按症状查错误…</translation>
    </message>
    <message>
        <source>a comparison needs a mistake to be switched on</source>
        <translation>对比需要先开启一个错误</translation>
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
        <translation>无</translation>
    </message>
    <message>
        <source>blue is lost, red is new</source>
        <translation>蓝色是失去的，红色是多出的</translation>
    </message>
    <message>
        <source>%1 of %2 pixels, by up to %3 of 255</source>
        <translation>%2 个像素中有 %1 个不同，最多差 %3/255</translation>
    </message>
    <message>
        <source>Already over. %1</source>
        <translation>已经结束。%1</translation>
    </message>
    <message>
        <source>Skips ahead. %1</source>
        <translation>跳过了这一步。%1</translation>
    </message>
    <message>
        <source>It changes no result here.</source>
        <translation>在这里不影响结果。</translation>
    </message>
    <message>
        <source>The runs agree in every step</source>
        <translation>两次运行的每一步都一致</translation>
    </message>
    <message>
        <source>The runs part here</source>
        <translation>两次运行从这里分开</translation>
    </message>
    <message>
        <source>The runs agree here</source>
        <translation>两次运行在这里一致</translation>
    </message>
    <message>
        <source>The runs differ here</source>
        <translation>两次运行在这里不同</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The manual&apos;s pages are in English.</source>
        <translation>手册的页面是英文的。</translation>
    </message>
    <message>
        <source>This lesson&apos;s page in the manual</source>
        <translation>本课程的手册页</translation>
    </message>
    <message>
        <source>Teaching with Barylab</source>
        <translation>用 Barylab 教学</translation>
    </message>
    <message>
        <source>a newer Barylab saved it; choose another name</source>
        <translation>它是由更新版本的 Barylab 保存的；请换一个文件名</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>拖动我</translation>
    </message>
    <message>
        <source>a document may not name a file on another computer</source>
        <translation>文档不能引用另一台计算机上的文件</translation>
    </message>
    <message>
        <source>These are the problem&apos;s numbers. Ctrl+R goes back to it.</source>
        <translation>这是该题的数据。按 Ctrl+R 回到题目。</translation>
    </message>
    <message>
        <source>for each light:</source>
        <translation>对每个光源：</translation>
    </message>
    <message>
        <source>for each axis:</source>
        <translation>对每条轴：</translation>
    </message>
    <message>
        <source>D = 0: skip, or miss</source>
        <translation>D = 0：跳过，或未命中</translation>
    </message>
    <message>
        <source>if D &lt; 0: swap them</source>
        <translation>若 D &lt; 0：交换两者</translation>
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
        <translation>命中于 enter，否则 exit</translation>
    </message>
    <message>
        <source>better: Δ ← 4a(r² − h·h)</source>
        <translation>更稳：Δ ← 4a(r² − h·h)</translation>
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
        <translation>否则 t ← t2；t &lt; 0：未命中</translation>
    </message>
    <message>
        <source>hit at O + tD</source>
        <translation>命中于 O + tD</translation>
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
        <translation>差异：红色小，黄色大</translation>
    </message>
    <message>
        <source>→ ← walk the steps; Ctrl+PgDn and Ctrl+PgUp skip a slide
R reset · C controls and pseudocode · G plot · 1–9 mistakes
Q hide each result until → reveals it
L laser · P pen · E erase · B blank
Tab and the arrows move a point · Esc return</source>
        <translation>→ ← 逐步前进或后退；Ctrl+PgDn 和 Ctrl+PgUp 切换幻灯片
R 重置 · C 控件与伪代码 · G 曲线图 · 1–9 错误开关
Q 隐藏每个结果，按 → 揭晓
L 激光笔 · P 画笔 · E 擦除 · B 黑屏
Tab 和方向键移动点 · Esc 返回</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
</TS>
