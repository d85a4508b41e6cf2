#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <utility>

namespace barylab {

/// Every visible string goes through Text::tr, so that all of Barylab is one translation context.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(barylab::Text)
};

/// A failure with one translated message for the user, which names the file or key and the cause.
class Error : public std::exception {
public:
    explicit Error(QString message) : message_(std::move(message)), bytes_(message_.toUtf8()) {}
    const QString& message() const { return message_; }
    const char* what() const noexcept override { return bytes_.constData(); }

private:
    QString message_;
    QByteArray bytes_;
};

/// An error in what the user gave us, which they can correct.
class InputError : public Error {
public:
    using Error::Error;
};

/// Runs `work`, putting `where` in front of the message of any InputError.
template <class Work>
auto within(const QString& where, Work&& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(where, error.message()));
    }
}

} // namespace barylab
