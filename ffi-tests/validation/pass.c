#include "pass.h"

Pass pass;

void open_render_pass(const WGPURenderPassDescriptor *descriptor) {
    pass = (Pass){.encoder = begin_commands()};
    pass.render = OWN(wgpuCommandEncoderBeginRenderPass(pass.encoder, descriptor));
}

void open_pass(PassKind kind) {
    if (kind == COMPUTE_PASS) {
        in_case("a compute pass");
        pass = (Pass){.encoder = begin_commands()};
        pass.compute = begin_compute(pass.encoder);
    } else if (kind == RENDER_PASS) {
        in_case("a render pass");
        open_render_pass(PASS_OF(COLORS(color_attachment(view_of(make_target(4, 4))))));
    } else {
        in_case("a bundle");
        pass = (Pass){.bundle = begin_bundle()};
    }
}

void submit_pass(void) {
    if (pass.bundle) {
        WGPURenderBundle bundle = finish_bundle(pass.bundle);
        open_render_pass(PASS_OF(ONE_COLOR));
        execute(bundle);
    }
    if (pass.compute) wgpuComputePassEncoderEnd(pass.compute);
    if (pass.render) wgpuRenderPassEncoderEnd(pass.render);
    submit(pass.encoder);
}

void set_group(uint32_t index, WGPUBindGroup group) { ANY_PASS(SetBindGroup, index, group, 0, NULL); }

void execute(WGPURenderBundle bundle) { wgpuRenderPassEncoderExecuteBundles(pass.render, 1, &bundle); }

Program make_program(WGPUPipelineLayout layout, const char *declarations, const char *body) {
    const char *code = program_wgsl(declarations, body);
    return (Program){COMPUTE(code, .layout = layout), RENDER(code, .layout = layout)};
}

void set_program(Program program) {
    pass.compute ? wgpuComputePassEncoderSetPipeline(pass.compute, program.compute)
                 : DRAWING(SetPipeline, program.render);
}

void launch(void) {
    pass.compute ? wgpuComputePassEncoderDispatchWorkgroups(pass.compute, 1, 1, 1) : DRAWING(Draw, 3, 1, 0, 0);
}

void run(Program program) {
    set_program(program);
    launch();
}
