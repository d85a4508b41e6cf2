#include "tests/reference/gl_renderer.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include <array>
#include <stdexcept>
#include <string>

namespace barylab::reference {
namespace {

constexpr const char* vertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
uniform mat4 model, toClip;
uniform mat3 forNormals;
out vec3 worldPosition, worldNormal;
out vec2 place;
void main() {
    place = vec2(uv.x, 1 - uv.y);
    worldPosition = (model * vec4(position, 1)).xyz;
    worldNormal = normalize(forNormals * normal);
    gl_Position = toClip * vec4(position, 1);
})";

// LIGHTS expands to one call of lit() for each light, and TEXEL to a look-up or to 1, so the peer pays
// for no loop or branch.
constexpr const char* litShader = R"(
in vec3 worldPosition, worldNormal;
in vec2 place;
uniform sampler2D image;
uniform vec4 eye, lightPosition[8];
uniform vec3 lightIntensity[8], ambient, kd, ks;
uniform float shininess;
out vec4 colour;
vec3 towards(vec4 to) { return normalize(to.xyz - to.w * worldPosition); }
vec3 lit(int i, vec3 n, vec3 v, vec3 texel) {
    vec3 l = towards(lightPosition[i]);
    float nDotL = dot(n, l);
    vec3 share = texel * kd * nDotL + ks * pow(max(dot(reflect(-l, n), v), 0), shininess);
    return nDotL > 0 ? lightIntensity[i] * share : vec3(0);
}
void main() {
    vec3 n = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    vec3 v = towards(eye);
    vec3 texel = TEXEL;
    colour = vec4(texel * ambient LIGHTS, 1);
})";

constexpr const char* idShader = R"(
uniform int firstId;
out vec4 colour;
void main() {
    int id = firstId + gl_PrimitiveID;
    colour = vec4(id >> 16, id >> 8 & 255, id & 255, 0) / 255;
})";

GLuint linkedProgram(const char* fragmentShader, std::size_t lightCount, bool textured) {
    std::string head = "#version 330 core\n#define LIGHTS";
    for (std::size_t i = 0; i < lightCount; ++i)
        head += " + lit(" + std::to_string(i) + ", n, v, texel)";
    head += textured ? "\n#define TEXEL texture(image, place).rgb\n" : "\n#define TEXEL vec3(1)\n";
    const GLuint program = glCreateProgram();
    for (const auto& [kind, body] :
         {std::pair(GL_VERTEX_SHADER, vertexShader), std::pair(GL_FRAGMENT_SHADER, fragmentShader)}) {
        const std::array<const char*, 2> parts{head.c_str(), body};
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 2, parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        throw std::runtime_error("the reference's shaders do not compile");
    return program;
}

template <int Rows, int Columns>
void setUniform(GLuint program, const std::string& name, const Eigen::Matrix<double, Rows, Columns>& value) {
    const GLint place = glGetUniformLocation(program, name.c_str());
    const Eigen::Matrix<float, Rows, Columns> floats = value.template cast<float>();
    if constexpr (Columns == 1)
        (Rows == 3 ? glUniform3fv : glUniform4fv)(place, 1, floats.data());
    else
        (Rows == 3 ? glUniformMatrix3fv : glUniformMatrix4fv)(place, 1, GL_FALSE, floats.data());
}

/// w is 1 for a point, and 0 for a direction.
Vec4 placeOf(const Vec3& v, bool isPoint) {
    return {v.x(), v.y(), v.z(), isPoint ? 1.0 : 0.0};
}

void setLighting(GLuint program, const Scene& scene, const Camera& camera, const Material& material) {
    const bool perspective = camera.projection == Projection::Perspective;
    setUniform(program, "eye", placeOf(perspective ? camera.eye : camera.eye - camera.target, perspective));
    for (std::size_t i = 0; i < scene.lights.size(); ++i) {
        const Light& light = scene.lights[i];
        const std::string index = "[" + std::to_string(i) + "]";
        setUniform(program, "lightPosition" + index, placeOf(light.position, light.kind == LightKind::Point));
        setUniform(program, "lightIntensity" + index, Rgb(light.intensity / scene.white));
    }
    setUniform(program, "ambient", Rgb(material.ka.cwiseProduct(scene.ambientLight) / scene.white));
    setUniform(program, "kd", material.kd);
    setUniform(program, "ks", material.ks);
    glUniform1f(glGetUniformLocation(program, "shininess"), static_cast<float>(material.shininess));
}

template <class Item>
void uploadBuffer(GLenum target, const std::vector<Item>& items) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

GLuint uploadMesh(const Mesh& mesh) {
    GLuint vertexArray = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    for (const GLuint location : {0, 1}) {
        uploadBuffer(GL_ARRAY_BUFFER, location == 0 ? mesh.positions : mesh.normals);
        glVertexAttribPointer(location, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(location);
    }
    if (!mesh.uvs.empty()) {
        uploadBuffer(GL_ARRAY_BUFFER, mesh.uvs);
        glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(2);
    }
    uploadBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.triangles);
    return vertexArray;
}

/// OpenGL makes the coarser levels itself.
GLuint uploadTexture(const Texture& texture, const Sampler& sampler) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.size().x(), texture.size().y(), 0, GL_BGRA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, texture.texels());
    glGenerateMipmap(GL_TEXTURE_2D);
    const GLint filter =
        std::array{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR}.at(static_cast<int>(sampler.filter));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(
            GL_TEXTURE_2D, axis,
            std::array{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}.at(static_cast<int>(sampler.wrap)));
    return name;
}

} // namespace

GlRenderer::GlRenderer(const Scene& scene, const Camera& camera, const Vec2i& size, Output output,
                       const Sampler& sampler)
    : context_(size.x(), size.y()) {
    glViewport(0, 0, size.x(), size.y());
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_DITHER);
    if (output == Output::Lit) {
        const Vector3<float> background = scene.background.cast<float>();
        glClearColor(background.x(), background.y(), background.z(), 1);
    }
    const Mat4 worldToClip =
        projectionMatrix(camera, static_cast<double>(size.x()) / size.y()) * viewMatrix(camera);
    int firstId = 1;
    for (const Object& object : scene.objects) {
        const auto mesh = isShown(object) ? meshOf(object) : nullptr;
        if (!mesh)
            continue;
        const auto surface = surfaceTextureOf(object);
        const bool textured = surface && !surface->mapping;
        const GLuint program =
            linkedProgram(output == Output::Lit ? litShader : idShader, scene.lights.size(), textured);
        glUseProgram(program);
        const Mat4 model = modelMatrix(object);
        setUniform(program, "model", model);
        setUniform(program, "toClip", Mat4(worldToClip * model));
        setUniform(program, "forNormals", Mat3(model.topLeftCorner<3, 3>().inverse().transpose()));
        setLighting(program, scene, camera, object.material);
        glUniform1i(glGetUniformLocation(program, "firstId"), firstId);
        firstId += mesh->triangleCount();
        uploads_.push_back({program, uploadMesh(*mesh),
                            textured ? uploadTexture(*surface->texture, sampler) : 0,
                            3 * mesh->triangleCount(), model.determinant() < 0});
    }
}

void GlRenderer::draw() {
    context_.makeCurrent();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const Upload& upload : uploads_) {
        glUseProgram(upload.program);
        glBindVertexArray(upload.vertexArray);
        glBindTexture(GL_TEXTURE_2D, upload.texture);
        glFrontFace(upload.mirrored ? GL_CW : GL_CCW);
        glDrawElements(GL_TRIANGLES, upload.indexCount, GL_UNSIGNED_INT, nullptr);
    }
    glFinish();
}

} // namespace barylab::reference
