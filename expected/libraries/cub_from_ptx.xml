<case title="A CUB algorithm does not return garbage under -G, from PTX">
  <origin>https://github.com/NVIDIA/cub/issues/314</origin>
  <output is="launched=0"/>
  <output is="status=0"/>
  <output is="runs=3"/>
  <output is="offsets=2 5 9"/>
  <output is="lengths=2 3 5"/>
</case>
