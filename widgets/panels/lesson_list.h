#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QListWidget>

namespace barylab {

/// The lessons, under their topics.
class LessonList : public QListWidget {
public:
    LessonList(Document& document, const Look& look);

private:
    void open(int row);
    void refresh();

    Document& document_;
    std::vector<const Lesson*> rows_; ///< null for a topic's heading
};

} // namespace barylab
