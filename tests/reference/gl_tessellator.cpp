#include "tests/reference/gl_tessellator.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include <stdexcept>

namespace barylab::reference {
namespace {

GLuint weightCapturingProgram() {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] :
         {std::pair(GL_VERTEX_SHADER, "#version 400 core\nvoid main() {}"),
          std::pair(GL_TESS_EVALUATION_SHADER,
                    "#version 400 core\nlayout(triangles, equal_spacing) in;\n"
                    "out vec3 weights;\nvoid main() { weights = gl_TessCoord; }")}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    const char* captured = "weights";
    glTransformFeedbackVaryings(program, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        throw std::runtime_error("this OpenGL has no tessellation shaders");
    return program;
}

} // namespace

std::vector<Triangle3> glTessellate(int inner, const std::array<int, 3>& edges) {
    using Captured = std::array<Vector3<float>, 3>;
    constexpr GLsizeiptr room = 8192 * sizeof(Captured);
    glUseProgram(weightCapturingProgram());
    GLuint array = 0;
    GLuint buffer = 0;
    GLuint query = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, room, nullptr, GL_STATIC_READ);
    glGenQueries(1, &query);

    const Eigen::Vector2f innerLevels = Eigen::Vector2i(inner, 1).cast<float>();
    const Eigen::Vector4f outerLevels = Eigen::Vector4i(edges[0], edges[1], edges[2], 1).cast<float>();
    // OSMesa exports no names beyond OpenGL 3.
    const auto setLevels =
        reinterpret_cast<PFNGLPATCHPARAMETERFVPROC>(OSMesaGetProcAddress("glPatchParameterfv"));
    setLevels(GL_PATCH_DEFAULT_INNER_LEVEL, innerLevels.data());
    setLevels(GL_PATCH_DEFAULT_OUTER_LEVEL, outerLevels.data());
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
    glBeginTransformFeedback(GL_TRIANGLES);
    glDrawArrays(GL_PATCHES, 0, 3);
    glEndTransformFeedback();
    glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);

    GLuint count = 0;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    std::vector<Captured> captured(count);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, static_cast<GLsizeiptr>(count * sizeof(Captured)),
                       captured.data());
    std::vector<Triangle3> triangles;
    triangles.reserve(count);
    for (const auto& [a, b, c] : captured)
        triangles.push_back({a.cast<double>(), b.cast<double>(), c.cast<double>()});
    return triangles;
}

} // namespace barylab::reference
