#include "widgets/panels/lesson_list.h"

namespace barylab {

LessonList::LessonList(Document& document, const Look& look) : document_(document) {
    setObjectName("lessonList");
    setAccessibleName(Text::tr("Lessons"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    ensurePolished(); // or the rows would be measured without the style sheet's padding
    std::optional<Topic> topic;
    for (const Lesson* lesson : document.catalogue()) {
        const LessonInfo info = lesson->info();
        if (std::exchange(topic, info.topic) != info.topic) {
            auto* heading = new QListWidgetItem(topicTitle(info.topic), this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(fontFor({Face::SansBold, look.px(12)}));
            rows_.push_back(nullptr);
        }
        addItem(info.shortTitle);
        rows_.push_back(lesson);
    }
    refresh();
    connect(this, &QListWidget::currentRowChanged, this, &LessonList::open);
    connect(&document, &Document::changed, this, &LessonList::refresh);
}

void LessonList::open(int row) {
    if (row >= 0 && rows_[row])
        document_.openLesson(*rows_[row]);
}

void LessonList::refresh() {
    const QSignalBlocker quiet(this);
    setCurrentRow(static_cast<int>(std::ranges::find(rows_, document_.setup().lesson) - rows_.begin()));
}

} // namespace barylab
