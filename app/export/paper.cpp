#include "app/export/paper.h"

#include "widgets/style/text.h"

namespace barylab {

Paper::Paper(QIODevice& output, const QString& title, QPageSize::PageSizeId size) : pdf_(&output) {
    pdf_.setResolution(96);
    pdf_.setPageLayout({QPageSize(size), QPageLayout::Portrait, {}});
    pdf_.setTitle(title);
    pdf_.setCreator("Barylab");
    if (!painter_.begin(&pdf_))
        throw Error(output.errorString());
    body_ = QRectF(0, 0, pdf_.width(), pdf_.height()) - QMarginsF(56, 84, 56, 52);
}

void Paper::startPart(const QString& heading) {
    heading_ = heading;
    page_ = 0;
    turnPage();
}

void Paper::turnPage() {
    if (figure_)
        pdf_.newPage();
    figure_.emplace(painter_, QRectF(0, 0, pdf_.width(), pdf_.height()), FigureStyle{});
    const Type type{Face::Sans, 12};
    const double line = body_.top() - 22;
    figure_->text({body_.left(), line - 5}, elideText(type, heading_, body_.width() - 80),
                  {type, Ink::Muted, Qt::AlignLeft | Qt::AlignBottom});
    figure_->text({body_.right(), line - 5}, Text::tr("Page %1").arg(++page_),
                  {type, Ink::Muted, Qt::AlignRight | Qt::AlignBottom});
    figure_->line({body_.left(), line}, {body_.right(), line}, {Ink::Faint});
    top_ = body_.top();
}

void Paper::keepTogether(double height) {
    if (top_ + height > body_.bottom() && top_ > body_.top())
        turnPage();
}

QRectF Paper::take(double height) {
    keepTogether(height);
    return {body_.left(), std::exchange(top_, top_ + height), body_.width(), height};
}

} // namespace barylab
