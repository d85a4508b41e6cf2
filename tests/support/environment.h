#pragma once

#include <QApplication>
#include <QTemporaryDir>

namespace barylab::testing {

/// An application whose settings and recovery copies go to a scratch folder, in English.
class Environment {
public:
    Environment(int& argc, char** argv);

private:
    QTemporaryDir home_;
    std::unique_ptr<QApplication> application_;
};

} // namespace barylab::testing
