#pragma once

#include "widgets/document/deck.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace barylab {

/// Two boxes, from and to, counted from 1. Each pushes the other along, so the range is never empty.
class StepRangeEditor : public QWidget {
public:
    explicit StepRangeEditor(const QString& name) : first(new QSpinBox), last(new QSpinBox) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(first, 1);
        row->addWidget(new QLabel("–"));
        row->addWidget(last, 1);
        first->setAccessibleName(Text::tr("%1: from").arg(name));
        last->setAccessibleName(Text::tr("%1: to").arg(name));
        for (QSpinBox* box : {first, last})
            box->setKeyboardTracking(false);
        connect(first, &QSpinBox::valueChanged, this,
                [this](int value) { last->setValue(std::max(value, last->value())); });
        connect(last, &QSpinBox::valueChanged, this,
                [this](int value) { first->setValue(std::min(value, first->value())); });
    }

    void setCount(int count) {
        first->setRange(1, count);
        last->setRange(1, count);
    }
    void setRange(StepRange range) {
        last->setValue(range.last + 1);
        first->setValue(range.first + 1);
    }
    StepRange range() const { return {first->value() - 1, last->value() - 1}; }

    QSpinBox* const first;
    QSpinBox* const last;
};

} // namespace barylab
