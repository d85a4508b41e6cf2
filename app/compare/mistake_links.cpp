#include "app/compare/mistake_links.h"

#include "app/compare/compare_dialog.h"

#include <QBoxLayout>
#include <QPushButton>

namespace barylab {

MistakeLinks::MistakeLinks(Document& document, const Look& look)
    : document_(document), offer_(new QPushButton), compare_(new QPushButton(Text::tr("Compare…"))) {
    setObjectName("mistakeLinks");
    offer_->setObjectName("mistakeOffer");
    compare_->setObjectName("compare");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QPushButton* button : {offer_, compare_}) {
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, "link");
        row->addWidget(button);
        button->hide();
    }
    // It may be cut short, but must not widen the window.
    offer_->setMinimumWidth(1);
    connect(compare_, &QPushButton::clicked, this,
            [this, look] { (new CompareDialog(document_, look, document_.setup(), window()))->open(); });
    connect(offer_, &QPushButton::clicked, this, [this] {
        if (const std::optional<Setup> showcase = offered_)
            document_.edit(Text::tr("Load a preset"), [&](Setup& setup) { setup = *showcase; });
    });

    pause_.setSingleShot(true);
    pause_.setInterval(120); // so that checking does not take the cores from a drag
    pause_.callOnTimeout(this, &MistakeLinks::check);
    connect(&document, &Document::changed, this, &MistakeLinks::refresh);
    refresh();
}

void MistakeLinks::refresh() {
    const Setup& setup = document_.setup();
    task_.cancel();
    pause_.stop();
    // Through a drag the offer stays as it is, and does not flicker.
    if (offered_ &&
        (offered_->lesson != setup.lesson || !setup.mistakes.contains(offered_->mistakes.front())))
        offered_.reset();
    offer_->setVisible(offered_.has_value());
    checking_ = !setup.mistakes.isEmpty();
    compare_->setVisible(checking_);
    if (checking_ && !document_.solution()->shareDone())
        pause_.start();
}

void MistakeLinks::check() {
    task_.start([this, setup = document_.setup(), solved = document_.solution()] {
        return [this, lesson = setup.lesson, idle = idleMistake(setup, *solved)] {
            checking_ = false;
            offered_.reset();
            if (idle) {
                offered_ = showcaseOf(*lesson, *idle);
                offer_->setText(offerFor(*lesson, *idle));
                offer_->setToolTip(plainToolTip(idle->title));
            }
            offer_->setVisible(idle.has_value());
        };
    });
}

} // namespace barylab
