#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QTimer>
#include <QWidget>

class QListWidget;

namespace barylab {

/// The deck's slides as thumbnails, to open, add, reorder, duplicate and delete. Its `actions()`
/// carry the keys, and belong in a menu too.
class SlideList : public QWidget {
public:
    SlideList(Document& document, const Look& look);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActionsAndButtons();
    void add();
    void editDetails();
    void insert(const QString& name, const Slide& slide, bool open);
    void remove();
    void move(int from, int to);
    void refresh();
    void drawOneThumbnail();

    Document& document_;
    Look look_;
    QListWidget* list_;
    QWidget* emptyNote_;
    QTimer thumbnailTimer_;
    std::vector<Setup> drawn_; ///< what each row's thumbnail shows
};

} // namespace barylab
