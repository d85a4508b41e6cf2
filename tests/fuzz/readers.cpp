// libFuzzer's way into the readers of what users give us. Anything but a result or an InputError is a fault.
#include "widgets/assets/model_text.h"
#include "widgets/document/deck_format.h"
#include "widgets/document/picture_state.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/parameters/typed_numbers.h"
#include "widgets/practice/posed_problem.h"

#include <QCoreApplication>

#include <map>

namespace barylab {
namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

/// What was accepted must save, and open again as the same.
void requireRoundTrip(const Deck& deck) {
    const QByteArray saved = writeDeck(deck);
    try {
        require(writeDeck(readDeck(saved, allLessons())) == saved);
    } catch (const InputError&) {
        require(false);
    }
}

void fuzzDocument(const QByteArray& bytes) {
    requireRoundTrip(readDeck(bytes, allLessons()));
}

void fuzzPicture(const QByteArray& bytes) {
    readDeck(stateInPicture(bytes), allLessons());
}

/// A lesson's id, then lines of KEY=VALUE.
void fuzzValues(const QByteArray& bytes) {
    const QStringList lines = QString::fromUtf8(bytes).split('\n');
    Setup setup = Setup::of(findLesson(allLessons(), lines.front()));
    for (const QString& line : lines.mid(1))
        setup.set(line.section('=', 0, 0), line.section('=', 1));
    setup.lesson->check(setup.values);
    requireRoundTrip(Deck::ofSlide({setup}));
}

void fuzzAnswer(const QByteArray& bytes) {
    static const PosedProblem problem = PosedProblem::pose(allExercises().front(), Level::Hard, 1);
    for (int question = 0; question < std::ssize(problem.questions); ++question)
        require(!problem.markTyped(question, QString::fromUtf8(bytes)).message.isEmpty());
    for (const double number : readNumbers(QString::fromUtf8(bytes)))
        require(std::isfinite(number) && readNumber(editableText(number, 17)) == number);
}

/// Our own tidying of a model, which comes before Assimp sees it.
void fuzzModel(const QByteArray& bytes) {
    if (bytes.startsWith("ply"))
        tidyPly(bytes);
    else if (bytes.startsWith("solid"))
        tidyStl(bytes);
    else if (bytes.startsWith("newmtl"))
        tidyMtl(bytes);
    else
        tidyObj(bytes);
}

void (*fuzzedReader)(const QByteArray&) = nullptr;

} // namespace
} // namespace barylab

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace barylab;
    static const QCoreApplication application(*argc, *argv);
    const std::map<QString, decltype(fuzzedReader)> readers{{"document", fuzzDocument},
                                                            {"picture", fuzzPicture},
                                                            {"values", fuzzValues},
                                                            {"answer", fuzzAnswer},
                                                            {"model", fuzzModel}};
    fuzzedReader = readers.at(qEnvironmentVariable("READER"));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        barylab::fuzzedReader(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const barylab::InputError& error) {
        barylab::require(!error.message().isEmpty());
    }
    return 0;
}
