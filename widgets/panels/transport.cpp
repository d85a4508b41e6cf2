#include "widgets/panels/transport.h"

#include "widgets/panels/slider.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace barylab {
namespace {

constexpr std::array playSpeeds{1, 2, 5, 20, 100, 1000};
constexpr int framesPerSecond = 50;

} // namespace

Transport::Transport(Document& document, const Look& look) : document_(document), look_(look) {
    setRole(this, "header");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(look.px(10), look.px(3), look.px(10), look.px(4));
    row->setSpacing(look.px(5));

    const auto go = [this](int step) {
        setPlaying(false);
        document_.goToStep(step);
    };
    addButton(Glyph::First, Text::tr("First step"), Qt::Key_Home, [this, go] {
        go(0);
        if (document_.isPredicting())
            document_.predictFrom(0);
    });
    addButton(Glyph::Back, Text::tr("Previous step"), Qt::Key_Left, [this, go] { go(document_.step() - 1); });
    play_ = addButton(Glyph::Play, Text::tr("Play or pause"), Qt::Key_P,
                      [this] { setPlaying(!timer_.isActive()); });
    addButton(Glyph::Forward, Text::tr("Next step"), Qt::Key_Right, [this] {
        setPlaying(false);
        document_.goForward();
    });
    addButton(Glyph::Last, Text::tr("Last step"), Qt::Key_End,
              [this, go] { go(document_.solution()->stepCount()); });

    slider_ = new Slider;
    slider_->setObjectName("stepSlider");
    slider_->setAccessibleName(Text::tr("Step"));
    connect(slider_, &QSlider::valueChanged, this, go);
    position_ = new QLabel;
    setRole(position_, "muted");
    position_->setAlignment(Qt::AlignCenter);
    position_->setFixedWidth(look.px(170));
    speed_ = new QComboBox;
    speed_->setObjectName("speed");
    speed_->setAccessibleName(Text::tr("Playing speed"));
    speed_->setToolTip(Text::tr("Playing speed"));
    for (const int speed : playSpeeds)
        speed_->addItem(Text::tr("%1 per second").arg(speed));
    connect(speed_, &QComboBox::currentIndexChanged, this, [this] { setPlaying(timer_.isActive()); });
    row->addSpacing(look.px(6));
    row->addWidget(slider_, 1);
    row->addWidget(position_);
    row->addWidget(speed_);
    row->addWidget(makePredictButton());

    connect(&timer_, &QTimer::timeout, this, &Transport::advance);
    connect(&document, &Document::changed, this, &Transport::refresh);
    connect(&document, &Document::stepChanged, this, &Transport::refresh);
    refresh();
}

QAction* Transport::addButton(Glyph glyph, const QString& name, const QKeySequence& key,
                              const std::function<void()>& run) {
    const bool isPlay = glyph == Glyph::Play;
    QAction* action =
        addAction(glyphIcon(glyph, (*look_.theme)(isPlay ? Ink::Paper : Ink::Text)), name, key, this, run);
    action->setIconVisibleInMenu(false);
    action->setToolTip(name + " (" + key.toString(QKeySequence::NativeText) + ")");
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(name);
    button->setIconSize({look_.px(16), look_.px(16)});
    button->setAutoRepeat(glyph == Glyph::Back || glyph == Glyph::Forward);
    setRole(button, isPlay ? "play" : "icon");
    layout()->addWidget(button);
    return action;
}

QWidget* Transport::makePredictButton() {
    predict_ = new QAction(Text::tr("Predict next"), this);
    predict_->setCheckable(true);
    predict_->setShortcut(Qt::CTRL | Qt::Key_P);
    predict_->setToolTip(Text::tr("Hide each step's result until you have worked it out") + " (" +
                         predict_->shortcut().toString(QKeySequence::NativeText) + ")");
    connect(predict_, &QAction::triggered, this, [this](bool on) {
        setPlaying(false);
        if (on)
            document_.predictFrom((document_.step() + 1) % document_.solution()->stepCount());
        else
            document_.stopPredicting();
    });
    auto* button = new QToolButton;
    button->setObjectName("predict");
    button->setDefaultAction(predict_);
    setRole(button, "toggle");
    return button;
}

int Transport::stepsPerSecond() const {
    return playSpeeds.at(speed_->currentIndex());
}

void Transport::setPlaying(bool playing) {
    if (!playing && !timer_.isActive())
        return;
    play_->setIcon(glyphIcon(playing ? Glyph::Pause : Glyph::Play, (*look_.theme)(Ink::Paper)));
    if (!playing)
        return timer_.stop();
    playedPlace_ = document_.deck().open;
    if (document_.step() == slider_->maximum() && !document_.isAsking())
        document_.goToStep(0);
    timer_.start(1000 / std::min(stepsPerSecond(), framesPerSecond));
}

void Transport::advance() {
    document_.goForward(std::max(1, stepsPerSecond() / framesPerSecond));
    if (document_.step() == slider_->maximum() || document_.isAsking())
        setPlaying(false);
}

void Transport::refresh() {
    if (document_.deck().open != playedPlace_)
        setPlaying(false);
    predict_->setChecked(document_.isPredicting());
    const int count = document_.solution()->stepCount();
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, count - 1);
    slider_->setPageStep(std::max(1, count / 20));
    slider_->setValue(document_.step());
    position_->setText(Text::tr("Step %1 of %2").arg(document_.step() + 1).arg(count));
}

} // namespace barylab
