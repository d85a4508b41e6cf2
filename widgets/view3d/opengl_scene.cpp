#include "widgets/view3d/opengl_scene.h"

#include "core/scene/texturing.h"
#include "widgets/view3d/object_entity.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QTimer>
#include <QUrl>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QCoreSettings>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <deque>

namespace barylab {
namespace {

using namespace Qt3DRender;

struct OpenGlLimits {
    int longestSide = 0; ///< 0 if OpenGL cannot run our shaders
    std::int64_t mostTriangles = 0;
};

/// Qt3D crashes where no context can be made, so this is asked first.
OpenGlLimits askOpenGl() {
    QOpenGLContext context;
    if (!context.create() || context.isOpenGLES() || context.format().version() < std::pair(3, 2))
        return {};
    QOffscreenSurface surface;
    surface.create();
    if (!context.makeCurrent(&surface))
        return {};
    GLint side = 0;
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    const QByteArray renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    // Core draws a large model several times faster than a software OpenGL, and without copying it.
    const bool software =
        renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Basic Render");
    return {side, software ? 50'000 : std::numeric_limits<std::int64_t>::max()};
}

/// A Qt3D scene that is drawn only when asked, into a texture that is then read back.
class OffscreenScene {
public:
    OffscreenScene() {
        qputenv("QT3D_RENDERER", "opengl"); // capturing offscreen crashes Qt 6.4's default renderer
        surface_.create();
        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.registerAspect(new Qt3DCore::QCoreAspect);
        engine_.registerAspect(new QRenderAspect);
        addFrameGraph();
        addEffect();
        engine_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }

    QImage draw(const Scene& scene, const Camera& camera, QSize size) {
        if (scene == scene_ && camera == camera_ && size == picture_.size())
            return picture_; // stepping changes only what is drawn over it
        // Qt3D makes buffers and shaders during one frame, and draws with them from the next.
        const bool resized = resize(size);
        const bool compiled = setLightCount(std::ssize(scene.lights));
        if (const bool uploaded = load(scene, camera, size); uploaded || resized || compiled)
            capture(Readiness::Cold);
        picture_ = capture(Readiness::Warm);
        if (program_->status() == QShaderProgram::Error || picture_.size() != size)
            picture_ = {};
        scene_ = scene;
        camera_ = camera;
        return picture_;
    }

private:
    enum class Readiness { Cold, Warm };

    void addFrameGraph() {
        auto* settings = new QRenderSettings(root_);
        selector_ = new QRenderSurfaceSelector(settings);
        selector_->setSurface(&surface_);
        auto* targetSelector = new QRenderTargetSelector(selector_);
        auto* target = new QRenderTarget(targetSelector);
        textures_ = {attach(target, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                     attach(target, QRenderTargetOutput::Depth, QAbstractTexture::D24)};
        targetSelector->setTarget(target);
        auto* clear = new QClearBuffers(new QViewport(targetSelector));
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(Qt::transparent);
        noDraw_ = new QNoDraw(clear);
        capture_ = new QRenderCapture(noDraw_);
        settings->setActiveFrameGraph(selector_);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        root_->addComponent(settings);
        // Nothing here is culled or picked by Qt3D.
        auto* core = new Qt3DCore::QCoreSettings(root_);
        core->setBoundingVolumesEnabled(false);
        root_->addComponent(core);
    }

    static QTexture2D* attach(QRenderTarget* target, QRenderTargetOutput::AttachmentPoint point,
                              QAbstractTexture::TextureFormat format) {
        auto* output = new QRenderTargetOutput(target);
        auto* texture = new QTexture2D(output);
        texture->setFormat(format);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
        return texture;
    }

    void addEffect() {
        effect_ = new QEffect(root_);
        auto* technique = new QTechnique(effect_);
        QGraphicsApiFilter* api = technique->graphicsApiFilter();
        api->setApi(QGraphicsApiFilter::OpenGL);
        api->setProfile(QGraphicsApiFilter::CoreProfile);
        api->setMajorVersion(3);
        api->setMinorVersion(2);
        auto* pass = new QRenderPass(technique);
        program_ = new QShaderProgram(pass);
        program_->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/phong.vert")));
        pass->setShaderProgram(program_);
        auto* twoSided = new QCullFace(pass);
        twoSided->setMode(QCullFace::NoCulling);
        pass->addRenderState(twoSided);
        auto* depth = new QDepthTest(pass);
        depth->setDepthFunction(QDepthTest::Less);
        pass->addRenderState(depth);
        technique->addRenderPass(pass);
        effect_->addTechnique(technique);
    }

    bool setLightCount(qsizetype count) {
        const QByteArray code =
            QByteArray(fragmentShader_).replace("SOURCE_COUNT", QByteArray::number(count));
        if (program_->fragmentShaderCode() == code)
            return false;
        program_->setFragmentShaderCode(code);
        return true;
    }

    bool resize(QSize size) {
        if (selector_->externalRenderTargetSize() == size)
            return false;
        selector_->setExternalRenderTargetSize(size);
        for (QTexture2D* texture : textures_)
            texture->setSize(size.width(), size.height());
        return true;
    }

    /// Returns whether any mesh had to be uploaded.
    bool load(const Scene& scene, const Camera& camera, QSize size) {
        bool uploaded = false;
        std::size_t used = 0;
        for (const Object& object : scene.objects) {
            if (!isShown(object))
                continue;
            if (used == entities_.size())
                entities_.push_back(new ObjectEntity(effect_));
            ObjectEntity& entity = *entities_[used++];
            uploaded = entity.setMesh(meshOf(object)) || uploaded;
            entity.setUniforms(scene, object, camera, static_cast<double>(size.width()) / size.height());
            entity.setParent(root_); // only now: Qt3D loses parts added to a node that it has yet to see
        }
        for (; entities_.size() > used; entities_.pop_back())
            delete entities_.back();
        return uploaded;
    }

    /// Once warm, one frame draws the picture, and the next only delivers it and so need not draw.
    QImage capture(Readiness readiness) {
        constexpr int patience = 10;
        QRenderCaptureReply* reply = capture_->requestCapture();
        for (int frame = 0; frame < patience && !reply->isComplete(); ++frame) {
            noDraw_->setEnabled(readiness == Readiness::Warm && frame > 0);
            engine_.processFrame();
        }
        QImage picture = reply->image();
        delete reply;
        return picture;
    }

    QOffscreenSurface surface_;
    Qt3DCore::QAspectEngine engine_;
    Qt3DCore::QEntity* root_ = new Qt3DCore::QEntity; ///< the engine owns it, and it owns the other nodes
    QRenderSurfaceSelector* selector_ = nullptr;
    std::array<QTexture2D*, 2> textures_{};
    QNoDraw* noDraw_ = nullptr;
    QRenderCapture* capture_ = nullptr;
    QEffect* effect_ = nullptr;
    QShaderProgram* program_ = nullptr;
    QByteArray fragmentShader_ = QShaderProgram::loadSource(QUrl("qrc:/shaders/phong.frag"));
    std::vector<ObjectEntity*> entities_;

    Scene scene_;
    Camera camera_;
    QImage picture_;
};

bool needsCore(const Scene& scene) {
    return std::ranges::any_of(scene.objects, [](const Object& object) {
        return isShown(object) && (!meshOf(object) || surfaceTextureOf(object));
    });
}

const OpenGlLimits& openGlLimits() {
    static const OpenGlLimits limits = askOpenGl();
    return limits;
}

bool suitsOpenGl(const Scene& scene, QSize size) {
    return !needsCore(scene) && std::max(size.width(), size.height()) <= openGlLimits().longestSide &&
           triangleCount(scene) <= openGlLimits().mostTriangles;
}

OffscreenScene& offscreenScene() {
    static std::unique_ptr<OffscreenScene> offscreen;
    if (!offscreen) {
        offscreen = std::make_unique<OffscreenScene>();
        qAddPostRoutine([] { offscreen.reset(); }); // while there is still a display to close it on
    }
    return *offscreen;
}

void runInTurns(std::deque<std::function<void()>> stages) {
    constexpr int pause = 20; // ms, in which the window paints and takes input
    if (!stages.empty())
        QTimer::singleShot(pause, qApp, [stages = std::move(stages)]() mutable {
            stages.front()();
            stages.pop_front();
            runInTurns(std::move(stages));
        });
}

} // namespace

QImage drawSceneWithOpenGl(const Scene& scene, const Camera& camera, QSize size) {
    return suitsOpenGl(scene, size) ? offscreenScene().draw(scene, camera, size) : QImage();
}

QImage drawSceneOnceOpenGlIsUp(const Scene& scene, const Camera& camera, QSize size) {
    static QSize ready;
    static QSize wanted;
    if (size == ready)
        return drawSceneWithOpenGl(scene, camera, size);
    if (needsCore(scene) || std::exchange(wanted, size) == size)
        return {};
    const auto startEngine = [=] {
        if (suitsOpenGl(scene, size))
            offscreenScene();
    };
    const auto compileShaders = [=] {
        if (ready.isEmpty() && wanted == size)
            drawSceneWithOpenGl(scene, camera, {16, 16});
    };
    const auto makeBuffers = [=] {
        if (wanted == size)
            drawSceneWithOpenGl(scene, camera, ready = size);
    };
    runInTurns({openGlLimits, startEngine, compileShaders, makeBuffers});
    return {};
}

} // namespace barylab
