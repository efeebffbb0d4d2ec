<case title="Kernels started by cudaLaunchKernel and cudaLaunchKernelEx show their arguments">
  <stop at="mixed" thread="3,1">
    <kernel name="mix" grid="1" block="8,4"/>
    <value of="tag" is="'k'"/>
    <value of="weight" is="2.25"/>
    <value of="offset" is="-300"/>
    <value of="index" is="11"/>
  </stop>
  <stop at="mixed" thread="3,1" hit="2">
    <kernel name="mix" grid="1" block="4,2"/>
    <value of="tag" is="'x'"/>
    <value of="weight" is="7"/>
    <value of="offset" is="900"/>
    <value of="index" is="7"/>
  </stop>
  <output is="status=0"/>
  <output is="first=-184 second=1048"/>
</case>
