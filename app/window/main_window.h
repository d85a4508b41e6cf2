#pragma once

#include "app/window/export_form.h"
#include "app/window/file_session.h"

#include <QMainWindow>
#include <QPointer>

class QTabWidget;

namespace barylab {

class Canvas;
class CheckDialog;
class Manual;
class Notice;
class PracticeDialog;
class Presenter;

/// Lesson list, figure, controls and step panel, around one document.
class MainWindow : public QMainWindow {
public:
    /// `language` overrides the preferences for this run, unless it is empty.
    MainWindow(const Catalogue& catalogue, const Deck& deck, Preferences preferences, QString language = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    FileSession& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes every widget anew, in the current language and look. The document is untouched.
    void build();
    void changePreferences(const std::function<void(Preferences&)>& change);

    // In menus.cpp. Each returns the action that also has a button in the header.
    QAction* addFileMenu();
    QAction* addEditMenu();
    void addViewMenu();
    QAction* addSlidesMenu(const QList<QAction*>& slideActions);
    void addLearnMenu(QAction* predictAction);
    void addHelpMenu();

    void showExportDialog();
    void copy(Format format);
    void present();
    void practise();
    void showManual(const QString& page);
    void checkRenderer(const QString& image = {});

    Preferences preferences_;
    Look look_; ///< the preferences', as far as the screen has room for it
    ExportChoices exportChoices_;
    QString languageOverride_;
    Document document_;
    FileSession files_;
    Canvas* canvas_ = nullptr;
    Notice* notice_ = nullptr;
    QTabWidget* sidebar_ = nullptr;
    std::size_t slideCount_ = 0;
    QPointer<Presenter> presenter_;
    QPointer<PracticeDialog> practice_;
    QPointer<Manual> manual_;
    QPointer<CheckDialog> check_;
};

} // namespace barylab
